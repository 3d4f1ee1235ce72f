// The worker's entry. The page starts two: one studies, and one holds the game that is being watched.
import { messageOf } from "../../../../core/errors";
import { hasTreasure } from "../../source";
import { planFor } from "../settings";
import type { Message, Reply, Update } from "./messages";
import { refineEstimate } from "./refine-estimate";
import { WatchedGame } from "./watched-game";

let study: AbortController | undefined;
/** How many messages are still being handled. */
let unfinished = 0;
let watched: WatchedGame | undefined;

async function handleMessage(message: Message, reply: (update: Update) => void): Promise<void> {
  if ("press" in message) return reply({ frame: watched?.press(message.press) });
  const { job } = message;
  if ("deal" in job) {
    watched = new WatchedGame(job.deal, job.game);
    return reply({ frame: watched.opening() });
  }
  study?.abort();
  study = new AbortController();
  const plan = planFor(job.study);
  const hasPots = hasTreasure(plan.setup.source);
  for await (const summary of refineEstimate(plan, study.signal)) reply({ summary, hasPots });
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
