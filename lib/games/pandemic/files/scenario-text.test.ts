import * as fs from "node:fs";
import { packagePath } from "../../../core/package.node";
import { decodeText } from "../../../core/text";
import { damaged, fuzz } from "../../testing/fuzz";
import { POLICIES } from "../policies/choose";
import { playOut } from "../policies/play-out";
import { smallText, STANDARD } from "../testing/small";
import { formatScenario, parseScenario } from "./scenario-text";
import { scramble } from "./scramble";

const PLAIN = fs.readFileSync(packagePath("data", "pandemic", "scenario-plain.txt"), "utf8");
const SMALL = smallText({
  actions: ["Masks, region, 2, 200, 1, 7, 1150, spread -35% for 18 days and economy +1.5, Hello."],
});

test("the scrambled standard scenario is its plain copy, encoded", () => {
  expect(fs.readFileSync(packagePath("data", "pandemic", "scenario.txt"), "utf8")).toBe(scramble(PLAIN));
  expect([STANDARD.countries.length, STANDARD.actions.length, STANDARD.events.length]).toEqual([20, 30, 26]);
});

test("a card is read field by field", () => {
  expect(parseScenario(SMALL).actions).toEqual([
    {
      ...{ name: "Masks", aim: "region", copies: 2, price: 1150, story: "Hello." },
      cost: { capital: 200, staff: 1, equipment: 7 },
      effects: [
        { quantity: "spread", amount: -35, isPercent: true, days: 18 },
        { quantity: "economy", amount: 1.5, isPercent: false, days: 0 },
      ],
    },
  ]);
});

test("what is written is read back, odd text and numbers included", () => {
  const odd = parseScenario(
    smallText({
      countries: [
        '"Côte d\'Ivoire, ""CI""", 中国; =1, 1e3, 0, 0, 0, 0.0000001, 1.125, 0, 0, 999.999, 0',
        "[x], R, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0",
      ],
      events: ['Tiny, world, 1, spread +0.0000001% and economy -1.125 for 1 day, "a, ""b"", c"'],
    }),
  );
  expect(odd.countries[0]).toMatchObject({ name: 'Côte d\'Ivoire, "CI"', region: "中国; =1", factor: 1.125 });
  for (const scenario of [odd, STANDARD]) expect(parseScenario(formatScenario(scenario))).toEqual(scenario);
});

const eachLine = (change: (line: string) => string) => (text: string) =>
  text.split("\n").map(change).join("\n");
const inRows = (change: (line: string) => string) =>
  eachLine((line) => (line.startsWith("#") ? line : change(line)));

test.each<[string, (text: string) => string | Buffer]>([
  ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["tabs", (text) => text.replaceAll(", ", "\t")],
  ["commas lined up with tabs", (text) => text.replaceAll(", ", ",\t")],
  ["semicolons and decimal commas", (text) => text.replaceAll(", ", ";").replace(/(\d)\.(\d)/g, "$1,$2")],
  ["every field quoted", inRows((line) => `"${line.replaceAll(", ", '", "')}"`)],
  ["a spreadsheet's trailing commas", eachLine((line) => `${line},,,`)],
  [
    "non-breaking spaces and typographic minus signs",
    (text) => text.replace(/ -(\d)/g, " \u2212$1").replaceAll(" ", "\u00a0"),
  ],
  ["indents, blank lines and comments", eachLine((line) => `  ${line}  \n\n// note`)],
  ["a title", (text) => `My world, 2nd try\n${text}`],
  [
    "capital letters",
    (text) =>
      text.replace(/^(\[.*|name,.*|last day)|\b(world,|for \d+ days)/gm, (word) => word.toUpperCase()),
  ],
  [
    "grouped thousands, 5.0 and 60%",
    (text) =>
      text
        .replace("1438192092", '"1,438,192,092"')
        .replace("5000", "5000.0")
        .replace("mixing, 6", "mixing, 6%"),
  ],
  ["columns in another order", (text) => text.replace(/^([a-z ]+), ([\d.]+|value)$/gm, "$2, $1")],
  ["scrambling, CRLF and trimmed lines", (text) => scramble(text).replace(/ *\n/g, "\r\n")],
])("the same scenario is read with %s", (_, change) => {
  expect(String(change(PLAIN))).not.toBe(PLAIN);
  expect(parseScenario(decodeText(Buffer.from(change(PLAIN)), "s.txt"))).toEqual(STANDARD);
});

test.each([
  ["capital, 5000", "capital, 5,000", ":3: found 3 fields under 2 columns."],
  ["capital, 5000", 'capital, "5,000"', ':3: capital "5,000" is ambiguous.'],
  ["capital, 5000", "capital, 5.000", ':3: capital "5.000" is ambiguous.'],
  ["capital, 5000", "capitl, 5000", ':3: unknown setting "capitl". Did you mean "capital"?'],
  ["capital, 5000", "staff, 1", ':4: "staff" was already set on line 3.'],
  ["capital, 5000", "", ':1: the setting "capital" is missing.'],
  ["lastDay, 60", "lastDay, 1001", ':14: last day must be a whole number from 1 to 1,000, not "1001".'],
  ["loseBelow, 0", "loseBelow, 100", ':15: "win at" must be above "lose below"'],
  ["deathWeight, 15", "deathWeight, 16", ":24: the four weights add up to 101, not 100."],
  ["setting, value\n", "", ':2: expected the header row "setting, value".'],
  [", beds,", ",", ':30: the column "beds" is missing.'],
  ["[countries]", "[countrys]", ':29: unknown section "countrys". Did you mean "countries"?'],
  ["[events]", "[actions]", ":37: there is already a section [actions]."],
  [/\[events\][^]*/, "", ": there is no section [events]"],
  [/Masks.*/, "", ":34: [actions] needs at least one row."],
  ["60, 0, 0, 0", "60, 5.1, 0, 0", ':31: factor must be a number from 0 to 5, not "5.1".'],
  ["60, 0, 0, 0", "60, 0, 101, 0", ":31: lethality must be a number from 0 to 100"],
  ["5, 50\n", "5\n", ':31: travel must be a number from 0 to 100, not "".'],
  ["1000000", "1999", ":31: active, deaths and recovered add up to 2,000, more than the population."],
  ["Bree", "AYR", ':32: the name "AYR" is also on line 31.'],
  ["Bree", "B\u001b[2J", ':32: "B\\u001b[2J" holds a control character.'],
  ["Bree", '"Bree', ":32: a quotation mark is not closed"],
  ["Bree", "B".repeat(33), ":32: name must have from 1 to 32 characters"],
  ["Bree", "B".repeat(2001), ":32: a line may have at most 2000 characters."],
  [/Cray.*\n/, "$&".repeat(249), ":281: a section may have at most 250 rows."],
  ["spread -35%", "sprad -35%", ':36: unknown effect "sprad". Did you mean "spread"?'],
  ["spread -35%", "spread 35%", ':36: "spread 35% for 18 days" needs a + or a - sign.'],
  ["spread -35%", "spread -35", "needs a % sign."],
  ["spread -35%", "spread -101%", "spread must be a number from -100 to 1,000"],
  ["spread -35%", "staff -35", "cannot run for days"],
  [" and economy", ", economy", ":36: found 10 fields under 9 columns."],
  ["[settings]", "turnlab pandemic scenario 2\n[settings]", ": this scenario has format 2"],
])("case %# is refused with its place and cause", (from, to, message) => {
  expect(() => parseScenario(SMALL.replace(from, to), "s.txt")).toThrow(
    message.startsWith(":") ? `s.txt${message}` : message,
  );
});

test("a comma between two effects is not mistaken for the start of the story", () => {
  expect(() => parseScenario(smallText({ events: ["Flood, world, 1, beds -5%, economy -5"] }))).toThrow(
    'Join effects with "and"',
  );
});

test("any bytes give an input error, or a scenario that can be played", () => {
  const marks = [...'",;\t\n[]#%-+.0e9', "1e999", "__proto__"];
  fuzz(damaged(SMALL, marks), parseScenario, (scenario) => {
    expect(parseScenario(formatScenario(scenario))).toEqual(scenario);
    expect(playOut(scenario, "fuzz", POLICIES.random).pi).toBeGreaterThanOrEqual(0);
  });
});
