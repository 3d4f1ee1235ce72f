// The report shows what its author saw in Jupyter.
import * as fs from "node:fs";
import { JSDOM, VirtualConsole } from "jsdom";
import { scratch } from "../cli/testing/turnlab";
import { type NotebookCell, notebookText, type Output } from "../notebook/ipynb";
import { ReportFolder } from "../notebook/run/folder";
import { notebookOf, study } from "../notebook/testing/study";
import { writeReport } from "./write";

const { at } = scratch();
const BYTES = Buffer.from("a picture").toString("base64");
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
let reports = 0;

function reportOf(cell: Partial<NotebookCell>) {
  const own = study(at(`study ${++reports}`), {});
  for (const name of ["tile.png", "my tile.PNG", "tile.webp", "tile.tiff"])
    fs.writeFileSync(own.at("notebooks", name), "a picture");
  const notebook = notebookOf("# Title", cell.outputs ? "code();" : "> prose", "## Last part");
  Object.assign(notebook.cells[1], cell, cell.outputs && { execution_count: 1 });
  fs.writeFileSync(own.at("notebooks", "own.ipynb"), notebookText(notebook));
  const [notebooks, figures] = [own.at("notebooks"), own.at("figures")];
  const notices: string[] = [];
  const warn = (text: string) => notices.push(text);
  const conventions = { configParameter: "", isTool: () => false };
  const options = { title: "", conventions, backgroundFor: () => undefined, warn };
  const place = { source: notebooks, notebooks, figures, report: figures };
  writeReport(place, new ReportFolder(figures, warn), options);
  const html = own.read("figures/report.html");
  const { document } = new JSDOM(html, { virtualConsole: new VirtualConsole() }).window;
  const all = (selector: string) => [...document.querySelectorAll(`#chapter-1 ${selector}`)];
  const texts = (selector: string) => all(selector).map((each) => each.textContent?.trim());
  return { html, document, markdown: own.read("figures/report.md"), notices, all, texts };
}

const prose = (source: string) => {
  const attachments = { "Shot (1).png": { "image/png": BYTES }, "d.svg": { "image/svg+xml": SVG } };
  return reportOf({ source, attachments });
};
const shown = (data: object, metadata: object = {}) =>
  reportOf({ outputs: [{ output_type: "display_data", data, metadata } as Output] });

describe("pictures", () => {
  test.each([
    ["![a](attachment:Shot%20(1).png)", "png"],
    ['<img alt="a" src="attachment:Shot (1).png" width="80">', "png"],
    ["<center>\n<IMG width=80\n SRC=tile.png>\n</center>", "png"],
    ["<img src='my tile.PNG'>", "png"],
    ['![a](<my tile.PNG> "A title")', "png"],
    ["![a][b]\n\n[b]: tile.webp?raw=true", "webp"],
  ])("%j is embedded in both forms", (source, type) => {
    const { all, markdown, notices } = prose(source);
    const address = `data:image/${type};base64,${BYTES}`;
    expect([all("img").map((each) => each.getAttribute("src")), notices]).toEqual([[address], []]);
    expect(markdown).toContain(address);
  });

  test("an attached SVG may be its own text", () => {
    expect(prose("![a](attachment:d.svg)").all("img")[0].getAttribute("src")).toContain(btoa(SVG));
  });

  test.each([
    ["![](lost.png)", '"lost.png" is missing'],
    ['<img src="attachment:lost.png">', '"attachment:lost.png" is not attached'],
    ["![](tile.tiff)", '"tile.tiff" is of a kind that a page cannot show'],
    ["![](https://example.org/far.png)", '"https://example.org/far.png" is not a file'],
  ])("%s is named, in a notice and in the page", (source, why) => {
    const { notices, all, texts } = prose(source);
    expect(notices).toEqual([expect.stringContaining(`own.ipynb: the picture ${why}`)]);
    expect([all("img"), texts("a")]).toEqual([
      [],
      [expect.stringMatching(/not in this report: .*\.(png|tiff)/)],
    ]);
  });

  test.each(["jpeg", "gif", "webp", "bmp"])("an output of image/%s is shown at its width", (type) => {
    const [picture] = shown({ [`image/${type}`]: BYTES }, { [`image/${type}`]: { width: 30 } }).all("img");
    expect(picture.outerHTML).toBe(`<img src="data:image/${type};base64,${BYTES}" alt="" width="30">`);
  });
});

describe("mathematics", () => {
  test.each([
    ["$k*m^2*n$ and $ a_1 < b_2 $", ["k*m^2*n", "a_1 < b_2"], 0],
    ["$$\nE\n=\n- \\sum_j p_j\n$$", ["E\n=\n- \\sum_j p_j"], 1],
    ["\\begin{align} a &= b \\label{x} \\end{align}", ["\\begin{align} a &= b \\label{x} \\end{align}"], 1],
    ["\\\\(x\\\\) \\\\[y\\\\]", ["x", "y"], 1],
    ["| a |\n|---|\n| $|x|$ |", ["|x|"], 0],
    ["### Growth as $m^2$", ["m^2"], 0],
    ["$\\left[ a \\right](x)$", ["\\left[ a \\right](x)"], 0],
    ["10$\\times$10 takes $\\approx$56 or $2^n$2", ["\\times", "\\approx", "2^n"], 0],
    ["$\\newcommand{\\R}[1]{R#1}$ $\\R{2}$", ["\\newcommand{\\R}[1]{R#1}", "\\R{2}"], 0],
    ["$\\DeclareMathOperator{\\V}{Var}$ $\\V X$", ["\\DeclareMathOperator{\\V}{Var}", "\\V X"], 0],
    ["$\\DeclareMathOperator*{\\A}{A}$ $\\A_x$", ["\\DeclareMathOperator*{\\A}{A}", "\\A_x"], 0],
    ["\\begin{multline} a \\end{multline}", ["\\begin{gather} a \\end{gather}"], 1],
    ["$\\newcommand{\\E}{E}$ $\\E$", ["\\newcommand{\\E}{E}", "\\E"], 0],
  ])("%j is typeset, and untouched in report.md", (source, formulas, displayed) => {
    const { texts, all, markdown, html } = prose(source);
    expect([texts("annotation"), all(".katex-display").length]).toEqual([formulas, displayed]);
    expect(all(".katex-error, [mathcolor]")).toEqual([]);
    expect(markdown).toContain(source.replace("### ", ""));
    expect(html).toContain("data:font/woff2");
  });

  test.each([
    ["It costs $5 or $6, or `$x$`.", "It costs $5 or $6, or $x$."],
    ["\\$a\\$", "$a$"],
    ["$a\n\nb$", "$a b$"],
    ["```\n$a*b*c$\n```", "$a*b*c$"],
    ["    $a < b$", "$a < b$"],
  ])("%j is not, and brings no fonts", (source, text) => {
    const { texts, html } = prose(source);
    expect(texts("> :is(p, pre)").join(" ")).toBe(text);
    expect(html).not.toContain("woff2");
  });
});

test.each([
  ["H<sub>2</sub>", "sub", "2"],
  ["~~gone~~", "s", "gone"],
  ["- [x] done", "li:has(input[checked][disabled])", "done"],
  ["See https://example.org/a_b_c or rules.md", "a", "https://example.org/a_b_c"],
  ["[On](#Last-part)", 'a[href="#chapter-1-1"]', "On"],
  ["<table><tr><td>cell</table>", ".wide td", "cell"],
  [
    "[rules][r]\n\n## Next\n\n[r]: https://example.org 'T'",
    'a[href="https://example.org"][title=T]',
    "rules",
  ],
  ["![p] it\n\n## Next\n\n[p]: tile.png", "p:has(img[src^=data])", "it"],
  ["<details><summary>S</summary>\n\n### Step\n\nanswer\n\n</details>", "details > h4 + p", "answer"],
  ['<div class="alert">\n\n## Mind\n\nthis\n\n</div>\n\n### After', ".alert > h3 + p", "this"],
  ["<div><b>never closed", "> h3", "Last part"],
])("%j is read as Jupyter reads it", (source, selector, text) => {
  expect(prose(source).texts(selector)).toEqual([text]);
});

test("Markdown runs no script, as in Jupyter", () => {
  const source =
    '<script>bad()</script><style>bad{}</style><b onclick="bad()">b</b>\n\n[a](javascript:bad())';
  const html = prose(source)
    .all("> *")
    .map((each) => each.outerHTML)
    .join("");
  expect(html).toContain("<b>b</b>");
  expect(html).not.toContain("bad");
});

test.each([
  [{ "text/markdown": "H<sub>2</sub>" }, "sub", "2"],
  [{ "text/html": "<p>$x < 2$</p><script>$('a', $b)</script>" }, "annotation", "x < 2"],
  [{ "text/latex": "$$x^2$$" }, "annotation", "x^2"],
  [{ "application/json": { a: 1 }, "text/plain": "object" }, "> pre", '{\n  "a": 1\n}'],
  [
    { "text/html": '<div><p><img src="tile.png">open' },
    "figure p:has(img[src^=data]), > h3",
    "open,Last part",
  ],
])("the output %j is shown", (data, selector, text) => {
  expect(shown(data).texts(selector).join()).toBe(text);
});

test("an output that needs Jupyter is named", () => {
  expect(shown({ "application/pdf": BYTES }).notices).toEqual([expect.stringContaining('"application/pdf"')]);
});

test("a computed sentence keeps a user's text as text, and its template's tags as tags", () => {
  const said = (markdown: string, hasHtml?: boolean) =>
    shown({ "text/markdown": markdown }, { turnlab: { kind: "sentence", hasHtml } }).all("> p")[0].innerHTML;
  expect(said("<b>x</b> `<i>` \\\\(y\\\\)")).toBe("&lt;b&gt;x&lt;/b&gt; <code>&lt;i&gt;</code> \\(y\\)");
  expect(said("H<sub>2</sub> \\<b\\>", true)).toBe("H<sub>2</sub> &lt;b&gt;");
});

test.each([
  [["\rdone 10%", "\rdone 100%", "\r\nnext\n"], "done 100%\nnext"],
  [["abcdef\r12"], "12cdef"],
  [["ab\bc \x1b[31mred\x1b[0m"], "ac red"],
])("printing %j leaves %j", (pieces, text) => {
  const outputs = pieces.map((piece) => ({ output_type: "stream", name: "stdout", text: piece }));
  expect(reportOf({ outputs }).texts("> pre")).toEqual([text]);
});

test("a formula that cannot be typeset is named", () => {
  expect(prose("$\\nonsense$").notices).toEqual([expect.stringContaining("nonsense")]);
});

test("an SVG output with no namespace gets one, without which a browser shows nothing", () => {
  const [picture] = shown({ "image/svg+xml": "<svg/>" }).all("img");
  expect(picture.getAttribute("src")).toContain(btoa(SVG));
});

test.each([
  ["- Zed (2001).\n- Abe (1999).", ["Abe (1999).", "Zed (2001)."], []],
  ["1. Zed (2001).\n2. Abe (1999).", [], ["Zed (2001).", "Abe (1999)."]],
])("the references %j join the report's only if they have no numbers", (list, joined, kept) => {
  const { document, texts } = prose(`## References\n\n${list}`);
  const all = [...document.querySelectorAll("#references li")].map((item) => item.textContent);
  expect([all.filter((item) => /Zed|Abe/.test(item)), texts("li")]).toEqual([joined, kept]);
});
