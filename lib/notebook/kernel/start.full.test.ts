// What can go wrong between a kernel's launch and its first answer.
import { once } from "node:events";
import * as fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { Dealer } from "zeromq";
import { launcher, until } from "../../cli/testing/launch";
import { freePort } from "../../cli/testing/queue";
import { scratch } from "../../cli/testing/turnlab";
import { chosenConnection, newConnection } from "./connection";
import { kernelCommand } from "./spec";
import { framesOf, signedParts } from "./wire";

const { at } = scratch();
const launch = launcher();
const KEY = "sesame";

// On a busy machine a port can be open well before `bind` returns, and until then the socket refuses all use.
// This makes that moment last: a second bind waits behind a slow job for the pool's one thread.
const SLOW_BIND = `
  const { Router } = require(${JSON.stringify(require.resolve("zeromq"))});
  const { bind } = Router.prototype;
  Object.defineProperty(Router.prototype, "bind", {
    value(address) {
      this.bindSync(address);
      require("crypto").pbkdf2("", "", 1e6, 64, "sha512", () => {});
      return bind.call(this, "inproc://" + Math.random());
    },
  });`;

function startKernel(name: string, ports: object, { flags = [] as string[], env = {} } = {}) {
  fs.writeFileSync(at(name), JSON.stringify({ ...newConnection(), key: KEY, ...ports }));
  const [program, ...args] = kernelCommand(at(name));
  return launch(program, [...flags, ...args], { cwd: at("."), env });
}

test("a request that arrives the moment the port opens is answered, and so is the next", async () => {
  const shell_port = await freePort();
  const shell = new Dealer({ linger: 0, reconnectInterval: 10, receiveTimeout: 30_000 });
  shell.connect(`tcp://127.0.0.1:${shell_port}`);
  fs.writeFileSync(at("slow-bind.js"), SLOW_BIND);
  const slowly = { flags: ["--require", at("slow-bind.js")], env: { UV_THREADPOOL_SIZE: "1" } };
  startKernel("early.json", { shell_port }, slowly);
  try {
    for (const msg_id of ["first", "next"]) {
      await shell.send(framesOf(KEY, { msg_id, msg_type: "kernel_info_request" }, {}));
      const reply = signedParts(KEY, await shell.receive());
      expect([reply?.header.msg_type, reply?.parent.msg_id]).toEqual(["kernel_info_reply", msg_id]);
    }
  } finally {
    shell.close();
  }
  // Nothing is left in the folder of a client that chose the ports, as Jupyter does.
  expect(chosenConnection(at("early.json"))).toBeUndefined();
});

test("two kernels that are given the same connection choose different ports", async () => {
  const names = ["one.json", "two.json"];
  for (const name of names) startKernel(name, {});
  await until(() => names.every((name) => chosenConnection(at(name))));
  const chosen = names.map((name) => chosenConnection(at(name))!);
  expect(new Set(chosen.flatMap(({ shell_port, iopub_port }) => [shell_port, iopub_port])).size).toBe(4);
});

test.each(["shell", "iopub", "stdin", "control", "hb"])(
  "a taken %s port ends the kernel, in a line that names it",
  async (name) => {
    const other = createServer().listen(0, "127.0.0.1").unref();
    await once(other, "listening");
    const { port } = other.address() as AddressInfo;
    const { status, stderr } = await startKernel("taken.json", { [`${name}_port`]: port }).ended;
    other.close();
    expect([status, stderr]).toEqual([1, `Cannot listen on port ${port}: Address already in use\n`]);
  },
);
