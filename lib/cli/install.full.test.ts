// Real installs, from a copy of the working tree. They use npm's cache, and its registry for what that lacks.
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { packagePath } from "../core/package.node";
import { notebooksIn } from "../notebook/find";
import { clearOutputs } from "../notebook/testing/study";
import { startLab } from "./testing/lab";
import { needs } from "./testing/needs";
import { scratch, turnlab } from "./testing/turnlab";

const MINUTES = 60_000;
const { at } = scratch();
const [git, jupyter] = [needs("git"), needs("jupyter-lab")];
const COURSE = ["10", "6", "3", "data/ladders/course.txt", "--seed", "away"];
const SIMULATE = ["ladders", "simulate", ...COURSE, "--games", "3000", "--json"];

// What `npm test` says of itself would mislead the npm that we start.
const OURS = /^npm_(package_|lifecycle_|command$|config_local_prefix$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

async function run(cwd: string, program: string, args: string[], input = ""): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd, env, timeout: 15 * MINUTES });
  running.child.stdin?.on("error", () => {}).end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

function copyOfTree(name: string, without: string[]): string {
  const left = [".git", ".jupyter", "node_modules", "figures", ...without];
  for (const entry of fs.readdirSync(packagePath()).filter((each) => !left.includes(each))) {
    fs.cpSync(packagePath(entry), at(`${name}/${entry}`), { recursive: true });
  }
  return at(name);
}

let packed: string[] = [];

async function tarball(): Promise<string> {
  const copy = copyOfTree("to pack", []);
  fs.symlinkSync(packagePath("node_modules"), path.join(copy, "node_modules"));
  fs.cpSync(packagePath("notebooks"), path.join(copy, "notebooks/.ipynb_checkpoints"), { recursive: true });
  const name = (await run(copy, "npm", ["pack", "--silent"])).trim();
  packed = (await run(copy, "tar", ["-tzf", name])).trim().replaceAll("package/", "").split("\n");
  return path.join(copy, name);
}

async function gitUrl(): Promise<string> {
  const copy = copyOfTree("a repository", ["dist"]);
  const author = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  for (const args of ["init", "add --all", "commit --no-verify --message=copy"]) {
    await run(copy, git.program, [...author.flatMap((each) => ["-c", each]), ...args.split(" ")]);
  }
  return `git+${pathToFileURL(copy)}`;
}

/** The package is installed in `project`; `study` is that folder or one below it. */
function worksWhenInstalled(source: () => Promise<string>, project: string, study: string): void {
  const installed = (args: string[], input?: string) =>
    run(study, path.join(project, "node_modules/.bin/turnlab"), args, input);

  beforeAll(async () => {
    fs.mkdirSync(project);
    fs.writeFileSync(path.join(project, "package.json"), "{}");
    await run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", await source()]);
    await run(project, "npx", ["--no", "turnlab", "init", study]);
  }, 20 * MINUTES);

  test("the game plays as it does in the checkout", async () => {
    const played = await installed(COURSE, "i\n");
    expect(played).toMatch(/P\d wins on turn/);
    expect(played).toBe(turnlab(COURSE, { input: "i\n" }).stdout);
  });

  test("threads give the checkout's inline answer", async () => {
    const answer = JSON.parse(await installed([...SIMULATE, "--workers", "2"]));
    expect(answer).toEqual(JSON.parse(turnlab([...SIMULATE, "--workers", "1"]).stdout));
  });

  test("the import has types, and runs from CommonJS and from an ES module", async () => {
    const code = `
      import { ladders } from "turnlab";
      const request = { config: ladders.readConfig("data/ladders/course.txt"), size: 10, die: 6, players: 3 };
      // @ts-expect-error A size is a number.
      export const wrong = () => ladders.simulate({ ...request, size: "ten" });
      ladders.simulate({ ...request, games: 3000, seed: "away" }).then(({ turns }) => console.log(turns.mean));`;
    for (const name of ["use.cts", "use.mts"]) fs.writeFileSync(path.join(study, name), code);
    const tsc = [packagePath("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext"];
    await run(study, process.execPath, [...tsc, "use.cts", "use.mts"]);
    const { mean } = JSON.parse(turnlab(SIMULATE).stdout).turns;
    for (const name of ["use.cjs", "use.mjs"]) {
      expect(Number.parseFloat(await run(study, process.execPath, [name]))).toBe(mean);
    }
  });

  test("report runs a notebook, and writes its figures and the page", async () => {
    await installed(["report", notebooksIn(path.join(study, "notebooks"))[0]]);
    const figures = fs.readdirSync(path.join(study, "figures"));
    expect(figures).toEqual(expect.arrayContaining([expect.stringMatching(/\.png$/), "report.html"]));
  });

  test("the checkout's kernel serves it too, as after `turnlab kernel install` there", () => {
    const first = notebooksIn(path.join(study, "notebooks"))[0];
    clearOutputs(first);
    expect(turnlab(["report", first], { cwd: study }).status).toBe(0);
    expect(fs.readFileSync(first, "utf8")).toContain('"image/png"');
  });

  jupyter.describe("lab", () => {
    test("serves the notebooks with the installed kernel", async () => {
      const root = fs.realpathSync(path.join(project, "node_modules/turnlab"));
      const lab = await startLab(study, { program: path.join(root, "bin/turnlab.js") });
      try {
        expect((await lab.ask("kernelspecs")).kernelspecs.tslab.spec.argv[1]).toContain(root);
        expect(await lab.ask(lab.address.pathname.replace("/lab/tree", "contents"))).toMatchObject({
          type: "notebook",
        });
      } finally {
        await lab.stop();
      }
    });
  });
}

describe("from the tarball of npm pack", () => {
  worksWhenInstalled(tarball, at("my study"), at("my study"));

  test("the tarball holds no tests, sources or leftovers", () => {
    expect([...new Set(packed.map((file) => file.split("/")[0]))].sort().join(" ")).toMatch(
      /^LICENSE (README.md )?bin data dist docs notebooks package.json$/,
    );
    expect(packed.filter((file) => /\.test\.|testing\/|\/\./.test(file))).toEqual([]);
  });
});

git.describe("from a git URL", () => worksWhenInstalled(gitUrl, at("my course"), at("my course/week 1")));
