// The worker's entry. The page starts two: one studies, and one holds the game that is being watched.
import { messageOf } from "../../../../core/errors";
import { planFor } from "../settings";
import type { News, Order, Reply } from "./messages";
import { sharpen } from "./sharpen";
import { Table } from "./table";

let study: AbortController | undefined;
let inHand = 0;
let table: Table | undefined;

async function obey(order: Order, tell: (news: News) => void): Promise<void> {
  if ("press" in order) return tell({ frame: table?.press(order.press) });
  const { job } = order;
  if ("deal" in job) {
    table = new Table(job.deal, job.game);
    return tell({ frame: table.opening() });
  }
  study?.abort();
  if ("rest" in job) return;
  study = new AbortController();
  for await (const summary of sharpen(planFor(job.study), study.signal)) tell({ summary });
}

self.onmessage = ({ data: order }: MessageEvent<Order>): void => {
  const tell = (news: Reply["news"]): void => self.postMessage({ id: order.id, news } satisfies Reply);
  inHand++;
  tell("busy");
  obey(order, tell)
    .catch((error: unknown) => tell({ fault: messageOf(error) }))
    .finally(() => --inHand === 0 && tell("idle"));
};
