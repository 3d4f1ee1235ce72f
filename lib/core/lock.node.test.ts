import * as fs from "node:fs";
import { scratch } from "../cli/testing/turnlab";
import { takeLock } from "./lock.node";

const { at } = scratch();

test("a lock that is held is refused, and is free once released", async () => {
  const first = await takeLock(at("held"), "In use.");
  await expect(takeLock(at("held"), "In use.")).rejects.toThrow("In use.");
  await first.release();
  await (await takeLock(at("held"), "In use.")).release();
  expect(fs.existsSync(at("held"))).toBe(false);
});

test("a killed holder's lock is waited for, and taken", async () => {
  fs.mkdirSync(at("left"));
  const then = new Date(Date.now() - 4500);
  fs.utimesSync(at("left"), then, then);
  const lock = await takeLock(at("left"), "In use.");
  expect(lock.confirm).not.toThrow();
  await lock.release();
});
