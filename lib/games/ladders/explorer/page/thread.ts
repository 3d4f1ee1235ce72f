import type { Job, Message, Press, Reply, Update } from "../engine/messages";

/** The bundled engine/main.ts, put here by scripts/bundle-explorer.js. */
declare const WORKER_SOURCE: string;

const ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const STUCK_AFTER_MILLISECONDS = 100;

/**
 * A worker whose replies to earlier jobs are dropped. It is kept from job to job, since warm code is several
 * times faster, and replaced only if an old job keeps it from starting the new one.
 */
export class Thread {
  private worker: Worker;
  /** The id of the latest job. */
  private latest: number = 0;
  /** The job that the worker last started, unless it is idle. */
  private busyWith: number | undefined;
  /** The latest job and its presses, for a new worker. */
  private messages: Message[] = [];
  private timer: number | undefined;

  constructor(private readonly onUpdate: (update: Update) => void) {
    this.worker = this.startWorker();
  }

  start(job: Job): void {
    this.messages = [];
    this.send({ id: ++this.latest, job });
    this.replaceIfStuck();
  }

  press(press: Press): void {
    this.send({ id: this.latest, press });
  }

  private send(message: Message): void {
    this.messages.push(message);
    this.worker.postMessage(message);
  }

  private startWorker(): Worker {
    const worker = new Worker(ADDRESS);
    worker.onerror = (event): void =>
      this.onUpdate({ fault: event.message ?? "This browser would not start a worker." });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker === this.worker) this.onReply(data);
    };
    return worker;
  }

  private onReply({ id, update }: Reply): void {
    if (typeof update === "object") {
      if (id === this.latest) this.onUpdate(update);
      return;
    }
    this.busyWith = update === "busy" ? id : undefined;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.replaceIfStuck();
  }

  private replaceIfStuck(): void {
    if (this.busyWith === undefined || this.busyWith === this.latest) return;
    this.timer ??= window.setTimeout(() => {
      this.worker.terminate();
      this.busyWith = this.timer = undefined;
      this.worker = this.startWorker();
      for (const message of this.messages) this.worker.postMessage(message);
    }, STUCK_AFTER_MILLISECONDS);
  }
}
