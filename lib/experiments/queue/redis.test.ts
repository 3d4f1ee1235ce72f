import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import fc from "fast-check";
import { freePort } from "../../cli/testing/queue";
import { InputError } from "../../core/errors";
import { addressOf, connect } from "./redis.node";

test.each([
  ["redis://lab:7000", "redis://lab:7000", { host: "lab", port: 7000, db: 0 }],
  ["redis://lab/", "redis://lab", { host: "lab", port: 6379 }],
  ["redis://ann:a%2Fb@lab:7000/2", "redis://lab:7000/2", { username: "ann", password: "a/b", db: 2 }],
  ["rediss://[::1]:7000", "rediss://[::1]:7000", { host: "::1", tls: { servername: undefined } }],
  ["rediss://lab.example", "rediss://lab.example", { tls: { servername: "lab.example" } }],
])("%s is read, and shown without its password", (text, shown, options) => {
  expect(addressOf(text)).toMatchObject({ shown, options });
});

test.each([
  "",
  "lab:7000",
  "redis://",
  "http://:sesame@lab",
  "redis://ann:12/sesame@lab",
  "redis://:sesame%@lab",
])("%p is refused without being quoted", (text) => {
  expect(() => addressOf(text)).toThrow(InputError);
  expect(() => addressOf(text)).not.toThrow("sesame");
});

test("whatever a password holds, it is neither shown nor quoted", () => {
  const outcome = (before: string, after: string) => {
    try {
      return !addressOf(`redis://ann:${before}sesame${after}@lab:7000`).shown.includes("sesame");
    } catch (error) {
      return error instanceof InputError && !error.message.includes("sesame");
    }
  };
  const symbols = fc.string({ unit: fc.constantFrom(..."@:/?#%[]\\ 1é\n"), maxLength: 4 });
  fc.assert(fc.property(symbols, symbols, outcome), { seed: 1, numRuns: 3000 });
});

test("no Redis is said plainly", async () => {
  const port = await freePort();
  await expect(connect(addressOf(`redis://:sesame@127.0.0.1:${port}`), { reconnect: true })).rejects.toThrow(
    `No Redis at redis://127.0.0.1:${port}. Start one`,
  );
});

test.each([
  ["says nothing", "", /it does not answer/],
  ["is not Redis", "HTTP/1.1 400 Bad Request\r\n\r\n", /Cannot use Redis at/],
])("a server that %s is given up on", async (_, reply, message) => {
  const server = createServer((socket) => socket.on("error", () => {}).on("data", () => socket.write(reply)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = addressOf(`redis://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await expect(connect(address, { reconnect: false })).rejects.toThrow(message);
  server.close();
});

test("rediss:// sends the server's name, by which a host picks its certificate", async () => {
  const names: string[] = [];
  const server = createTlsServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error("This server has no certificate."));
    },
  });
  await once(server.listen(0, "localhost"), "listening");
  const address = addressOf(`rediss://localhost:${(server.address() as AddressInfo).port}`);
  await expect(connect(address, { reconnect: false })).rejects.toThrow("Cannot use Redis at rediss://");
  server.close();
  expect(names).toEqual(["localhost"]);
});
