import type { Job, News, Order, Press, Reply } from "../engine/messages";

/** The bundled engine/main.ts, put here by scripts/bundle-explorer.js. */
declare const WORKER_SOURCE: string;

const ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const PATIENCE_MILLISECONDS = 100;

/**
 * A worker, heard only about its latest job. It is kept from job to job, since warm code is several times
 * faster, and replaced only when it is too deep in an old job to begin the new one.
 */
export class Thread {
  private worker: Worker;
  private latest: number = 0;
  /** The job that the worker last took up, unless it is idle. */
  private busyWith: number | undefined;
  /** The latest job and its presses, for a new worker. */
  private orders: Order[] = [];
  private timer: number | undefined;

  constructor(private readonly hear: (news: News) => void) {
    this.worker = this.hire();
  }

  start(job: Job): void {
    this.orders = [];
    this.send({ id: ++this.latest, job });
    this.watch();
  }

  press(press: Press): void {
    this.send({ id: this.latest, press });
  }

  private send(order: Order): void {
    this.orders.push(order);
    this.worker.postMessage(order);
  }

  private hire(): Worker {
    const worker = new Worker(ADDRESS);
    worker.onerror = (event): void =>
      this.hear({ fault: event.message ?? "This browser would not start a worker." });
    worker.onmessage = ({ data: { id, news } }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if (typeof news === "object") return void (id === this.latest && this.hear(news));
      this.busyWith = news === "busy" ? id : undefined;
      clearTimeout(this.timer);
      this.timer = undefined;
      this.watch();
    };
    return worker;
  }

  private watch(): void {
    if (this.busyWith === undefined || this.busyWith === this.latest) return;
    this.timer ??= window.setTimeout(() => {
      this.worker.terminate();
      this.busyWith = this.timer = undefined;
      this.worker = this.hire();
      for (const order of this.orders) this.worker.postMessage(order);
    }, PATIENCE_MILLISECONDS);
  }
}
