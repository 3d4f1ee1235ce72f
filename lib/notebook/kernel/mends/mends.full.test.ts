// Each of tslab's faults, in a real kernel.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Dealer } from "zeromq";
import { until } from "../../../cli/testing/launch";
import { freePort } from "../../../cli/testing/queue";
import { PROGRAM, scratch } from "../../../cli/testing/turnlab";
import { LIB, study } from "../../testing/study";
import { Channels } from "../channels";
import { addressOf, chosenConnection, type Connection, newConnection } from "../connection";
import { kernelCommand, kernelSpec } from "../spec";
import { framesOf, signedParts } from "../wire";

const { at } = scratch();
const STOPPED = "The run was interrupted.\n";
let [kernel, channels, control, connection] = [] as unknown as [ChildProcess, Channels, Dealer, Connection];

function write(file: string, text: string) {
  fs.mkdirSync(path.dirname(at(file)), { recursive: true });
  fs.writeFileSync(at(file), text);
}

/** `press` is called when the cell prints "now". Stop may land at once, so print it after all that the test needs. */
async function cell(code: string, more: object = {}, press?: () => unknown) {
  let text = "";
  const reply = await channels.request("execute_request", { code, ...more }, (_, content) => {
    if (content.text === "now\n") press?.();
    else text += stripVTControlCharacters(String(content.text ?? ""));
  });
  return { status: reply.status, text };
}

async function ask(type: string, key = connection.key) {
  await control.send(framesOf(key, { msg_id: type, msg_type: type, session: "test" }, {}));
  if (key === connection.key) return signedParts(key, await control.receive())?.header.msg_type;
}

const PRESSES = { signal: () => kernel.kill("SIGINT"), message: () => ask("interrupt_request") };

beforeAll(async () => {
  connection = { ...newConnection(), control_port: await freePort() };
  write("notebooks/connection.json", JSON.stringify(connection));
  const [program, ...args] = kernelCommand("connection.json");
  kernel = spawn(program, args, { cwd: at("notebooks"), stdio: "ignore" });
  await until(() => chosenConnection(at("notebooks/connection.json")));
  channels = new Channels(connection.key);
  channels.connect(chosenConnection(at("notebooks/connection.json"))!);
  control = new Dealer({ linger: 0 });
  control.connect(addressOf(connection, connection.control_port));
  let isReady = false;
  await until(() => {
    void channels.request("kernel_info_request", {}).then(() => (isReady = true));
    return isReady;
  });
  await cell(
    `import { ladders, say } from ${LIB}; const request = { config: "", size: 5, die: 6, players: 2, seed: "a" };`,
  );
});
afterAll(() => {
  kernel.kill("SIGKILL");
  channels.close();
  control.close();
});

test.each([
  ["const", "const kept = VALUE;", "kept"],
  ["let", "let changing = await VALUE;", "changing"],
  ["pattern", "const { part: [inner] } = { part: [VALUE] };", "inner"],
  ["class", "VALUE; class Box { static size = 7 }", "Box.size"],
])("a cell that fails when it is run again keeps its %s", async (_, code, name) => {
  await cell(code.replace("VALUE", "7"));
  expect((await cell(code.replace("VALUE", 'Number(JSON.parse("no"))'))).status).toBe("error");
  expect((await cell(name)).text).toBe("7\n");
});

describe.each(Object.entries(PRESSES))("Stop, as a %s,", (_, press) => {
  const now = 'console.log("now");';
  test.each([
    ["before any await", `${now} for (;;) {}`],
    ["after an await", `await null; ${now} for (;;) {}`],
    ["in a function", `function spin() { while (true); }\nawait null; ${now} spin();`],
    ["in a callback", `await null; ${now} const twice = (n) => n && twice(n - 1) + twice(n - 1); twice(99);`],
    ["that catches", `await null; ${now} for (;;) try { ladders.makeBoard(request); } catch {}`],
    ["of short studies", `${now} for (;;) await ladders.simulate({ ...request, games: 1 });`],
    ["in a measure", `await ladders.simulate({ ...request, measures: { m() { ${now} for (;;) {} } } });`],
    ["that only waits", `${now} await new Promise(() => {});`],
  ])("ends a loop %s in one line, and its variables stay", async (_, loop) => {
    await cell("const rows = [1, 2];");
    expect(await cell(`${loop}\nconst rows = [3];`, {}, press)).toEqual({ status: "error", text: STOPPED });
    expect((await cell("[1].map(() => rows.length)[0]")).text).toBe("2\n");
  });
});

test("a stopped cell does not go on when its await comes back", async () => {
  await cell("let late = 1; let resume;");
  await cell(
    'await new Promise((done) => { resume = done; console.log("now"); }); late = 2;',
    {},
    PRESSES.signal,
  );
  expect((await cell("resume(); await new Promise((done) => setTimeout(done)); late")).text).toBe("1\n");
});

test("an interrupt is answered, and one with another's key is not heard", async () => {
  expect([kernelSpec().interrupt_mode, await ask("interrupt_request")]).toEqual([
    "message",
    "interrupt_reply",
  ]);
  const code = 'console.log("now"); await new Promise((done) => setTimeout(done, 300)); 1';
  expect(await cell(code, {}, () => ask("interrupt_request", "wrong"))).toEqual({
    status: "ok",
    text: "1\n",
  });
});

test.each([
  ["await ({ f: async () => 4 } as any).f()", "4"],
  ["await [Promise.resolve(5)][0]", "5"],
  ["for await (const each of [6]) console.log(each);", "6"],
  ["outer: for (const a of [1, 2]) for (const b of [7]) { if (a < 2) continue outer; console.log(b) }", "7"],
  ["class Kid extends Array { constructor() { super(8) } }\nnew Kid().length", "8"],
  ['const sent = (x) => ({ x });\nrequire("vm").runInNewContext(`(${sent})(9).x`)', "9"],
  ["let turns = 0; do turns++; while (turns < 10); turns", "10"],
])("%s gives %s", async (code, value) => {
  expect(await cell(code)).toEqual({ status: "ok", text: `${value}\n` });
});

test("a failure cancels the cells that wait behind it, unless it asks not to, and never a later one", async () => {
  const statuses = async (more: object) =>
    (await Promise.all([cell("throw 1;", more), cell("2"), cell("3")])).map(({ status }) => status);
  expect(await statuses({ stop_on_error: true })).toEqual(["error", "aborted", "aborted"]);
  expect(await cell("4")).toEqual({ status: "ok", text: "4\n" });
  expect(await statuses({ stop_on_error: false })).toEqual(["error", "ok", "ok"]);
});

test("a cell imports from above its folder, and sees an edit", async () => {
  write("helpers/maths.ts", 'import { two } from "./deep";\nexport const twice = (x: number) => two * x;');
  write("helpers/deep/index.ts", "export const two: number = 2;");
  write("sizes.json", "[21]");
  write("plain.js", "exports.one = 1;");
  const imports = `import { twice } from "../helpers/maths"; import sizes from "../sizes.json"; import { one } from "../plain";`;
  expect(await cell(`${imports} twice(sizes[0]) + one`)).toEqual({ status: "ok", text: "43\n" });
  expect((await cell('twice("a")')).text).toContain("not assignable");
  write("helpers/maths.ts", "export const twice = (x: number) => x + x + 100;");
  await until(async () => (await cell(`${imports} twice(1)`)).text === "102\n");
});

test("a helper that is written after its import has failed is found", async () => {
  const code = 'import { late } from "./late"; late';
  expect((await cell(code)).text).toContain("Cannot find module");
  write("notebooks/late.ts", "export const late = 7;");
  await until(async () => {
    const { text } = await cell(code);
    expect(text).toMatch(/^7\n$|Cannot find module/);
    return text === "7\n";
  });
});

test("a notice comes once in a cell, however many studies give it, and again in the next", async () => {
  const code = 'for (const games of [1, 2, 3]) await ladders.simulate({ ...request, die: "2d6", games });';
  for (const { text } of [await cell(code), await cell(code)])
    expect(text.match(/stranded/g)).toHaveLength(1);
});

test("a cell that fails keeps what it had computed and imported, with its type", async () => {
  await cell("const retyped = [1, 2]; const kept = [3];");
  const failing = `import { format } from ${LIB}; const { games: early } = await ladders.simulate({ ...request, games: 7 });
    const retyped = "text"; JSON.parse("{"); const kept = "new"; const never = 1;`;
  expect((await cell(failing)).status).toBe("error");
  expect((await cell("console.log(format.decimal(early, 1), retyped.toUpperCase(), kept.join())")).text).toBe(
    "7.0 TEXT 3\n",
  );
  expect((await cell("never")).status).toBe("error");
  expect((await cell('const kept: number = "no";')).status).toBe("error");
  expect((await cell("kept.join()")).text).toBe("3\n");
});

test("Stop ends the loop of an async function that was waiting", async () => {
  const code = `let laps = 0; let wake;
    async function poll() { for (;;) { laps++; await new Promise((done) => { wake = done; console.log("now"); }); } }
    await poll();`;
  expect((await cell(code, {}, PRESSES.message)).text).toBe(STOPPED);
  expect((await cell("wake(); await new Promise(setImmediate); laps")).text).toBe("1\n");
});

test("a thrown word is marked as thrown", async () => {
  expect((await cell('throw "no games"')).text).toBe('Uncaught "no games"\n');
});

test("bad input is one line, and the cell's own error keeps its stack", async () => {
  expect((await cell("await ladders.simulate({ ...request, size: 0 })")).text).toMatch(
    /^InputError: .*size.*\n$/,
  );
  expect((await cell("ladders.makeBoard({ ...request, size: 0 })")).text).toMatch(/^InputError: .*size.*\n$/);
  expect((await cell("function mine() { JSON.parse('{') }\nmine()")).text).toMatch(
    /SyntaxError[^]* at .*mine/,
  );
});

test.each([
  "ladders.simulate(request).turns",
  "for (const row of ladders.games(request)) row;",
  "ladders.simulate(request)",
  "say`It takes ${ladders.simulate(request)}.`",
])("%s asks for an await", async (code) => {
  expect((await cell(code)).text).toContain("Is an await missing");
});

test.each([
  ["history_request", { status: "ok", history: [] }],
  ["comm_info_request", { status: "ok", comms: {} }],
])("%s is answered", async (type, reply) => {
  expect(await channels.request(type, {})).toEqual(reply);
});

test("asked to shut down, the kernel answers and ends", async () => {
  const ended = once(kernel, "exit");
  expect([await ask("shutdown_request"), await ended]).toEqual(["shutdown_reply", [0, null]]);
});

describe("a kernel does not outlive", () => {
  // Where nothing reaps orphans, as in some containers, a dead process stays listed as a zombie.
  const isAlive = (pid: number) =>
    /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());

  test("a report that is killed during a loop, and nor does its folder", async () => {
    const stuck = study(at("stuck"), {
      stuck: [`await null; require("fs").writeFileSync("pid", String(process.pid)); for (;;) {}`],
    });
    fs.mkdirSync(stuck.at("tmp"));
    const env = { ...process.env, TMPDIR: stuck.at("tmp") };
    const runner = spawn(process.execPath, [PROGRAM, "report"], { cwd: stuck.folder, env, stdio: "ignore" });
    await until(() => fs.existsSync(stuck.at("notebooks/pid")) && stuck.read("notebooks/pid") !== "");
    runner.kill("SIGKILL");
    await until(() => !isAlive(Number(stuck.read("notebooks/pid"))));
    expect(fs.readdirSync(stuck.at("tmp"))).toEqual([]);
  });

  test("the process that JPY_PARENT_PID names", async () => {
    const jupyter = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    write("other.json", JSON.stringify(newConnection()));
    const [program, ...args] = kernelCommand(at("other.json"));
    const other = spawn(program, args, { env: { ...process.env, JPY_PARENT_PID: `${jupyter.pid}` } });
    jupyter.kill("SIGKILL");
    expect(await once(other, "exit")).toEqual([null, "SIGKILL"]);
  });
});
