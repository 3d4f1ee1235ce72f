import { type ChildProcess, spawn } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { FIGURES_VARIABLE, REPORT_VARIABLE } from "../display";
import { Channels, type Content, type Listener } from "./channels";
import { chosenConnection, newConnection } from "./connection";
import { FOLDER_OPTION, kernelCommand } from "./spec";

const START_SECONDS = 120;

/** A tslab kernel in a process of its own, which never outlives this one. */
export class Kernel {
  /** Where its cells save figures. It goes when the kernel is closed. */
  readonly figures: string;
  private readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), "turnlab-kernel-"));
  private readonly connectionFile = path.join(this.folder, "connection.json");
  private readonly process: ChildProcess;
  private readonly channels: Channels;
  private readonly failure: Promise<never>;
  private stderr = "";
  /** Rejects the pending request, and every later one. */
  fail: (error: Error) => void = () => {};

  /** Starts a kernel in `cwd`. Nothing runs until `ready` has answered. */
  constructor(cwd: string) {
    process.once("exit", this.close);
    this.figures = path.join(this.folder, "figures");
    fs.mkdirSync(this.figures);
    const connection = newConnection();
    fs.writeFileSync(this.connectionFile, JSON.stringify(connection));
    const [program, ...args] = [...kernelCommand(this.connectionFile), FOLDER_OPTION, this.folder];
    const env = {
      ...process.env,
      [REPORT_VARIABLE]: "1",
      [FIGURES_VARIABLE]: this.figures,
      FORCE_COLOR: undefined,
    };
    this.process = spawn(program, args, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
    this.process.stderr?.on("data", (text) => (this.stderr = `${this.stderr}${text}`.slice(0, 2000)));
    this.failure = new Promise((_, reject) => (this.fail = reject));
    this.failure.catch(() => {});
    this.process.on("error", this.fail);
    this.process.on("close", (status, signal) => {
      this.fail(new Error(`the kernel stopped (${signal ?? `status ${status}`}).\n${this.stderr}`.trim()));
    });
    this.channels = new Channels(connection.key);
  }

  /** Waits until the kernel answers, and gives its `kernel_info` reply. */
  ready(): Promise<Content> {
    const ask = async (): Promise<Content> => {
      await this.connect();
      // What is published before the subscription takes hold is lost, so ask until a whole answer comes.
      for (;;) {
        const answer = await Promise.race([this.ping(), pause(250), this.failure]);
        if (answer) return answer;
      }
    };
    return this.withTimeout(START_SECONDS, `the kernel did not start within ${START_SECONDS} s.`, ask());
  }

  /** Runs one cell, and says whether it succeeded. */
  execute(code: string, seconds: number, onOutput: Listener): Promise<boolean> {
    const run = async (): Promise<boolean> => {
      const { status } = await this.channels.request(
        "execute_request",
        { code, silent: false, stop_on_error: false },
        onOutput,
      );
      // A promise that the cell did not await fails just after the reply; one more round trip lets its error arrive.
      await this.ping();
      return status === "ok";
    };
    return this.withTimeout(
      seconds,
      `still running after ${seconds} s. If it needs longer, raise --timeout.`,
      run(),
    );
  }

  /** Uses SIGKILL, because a kernel stuck in a loop handles no request. */
  readonly close = (): void => {
    process.off("exit", this.close);
    this.process?.kill("SIGKILL");
    this.channels?.close();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };

  private async connect(): Promise<void> {
    for (;;) {
      const connection = chosenConnection(this.connectionFile);
      if (connection) return this.channels.connect(connection);
      await Promise.race([pause(20), this.failure]);
    }
  }

  private ping(): Promise<Content> {
    return this.channels.request("kernel_info_request", {});
  }

  private async withTimeout<Result>(
    seconds: number,
    message: string,
    work: Promise<Result>,
  ): Promise<Result> {
    const timer = setTimeout(() => this.fail(new Error(message)), 1000 * seconds);
    return Promise.race([this.failure, work]).finally(() => clearTimeout(timer));
  }
}
