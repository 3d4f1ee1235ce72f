// The worker's entry. The page starts two: one studies, and one holds the game that is being watched.
import { messageOf } from "../../../../core/errors";
import { planFor } from "../settings";
import type { Update, Message, Reply } from "./messages";
import { refineEstimate } from "./refine-estimate";
import { Table } from "./table";

let study: AbortController | undefined;
let unfinished = 0;
let table: Table | undefined;

async function handleMessage(message: Message, reply: (update: Update) => void): Promise<void> {
  if ("press" in message) return reply({ frame: table?.press(message.press) });
  const { job } = message;
  if ("deal" in job) {
    table = new Table(job.deal, job.game);
    return reply({ frame: table.opening() });
  }
  study?.abort();
  study = new AbortController();
  for await (const summary of refineEstimate(planFor(job.study), study.signal)) reply({ summary });
}

self.onmessage = ({ data: message }: MessageEvent<Message>): void => {
  const reply = (update: Reply["update"]): void =>
    self.postMessage({ id: message.id, update } satisfies Reply);
  unfinished++;
  reply("busy");
  handleMessage(message, reply)
    .catch((error: unknown) => reply({ fault: messageOf(error) }))
    .finally(() => --unfinished === 0 && reply("idle"));
};
