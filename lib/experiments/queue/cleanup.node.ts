import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { PREFIX, queuesServed, SECONDS_KEPT } from "./jobs.node";
import { liveWorkers } from "./heartbeat.node";

/**
 * Drops jobs older than `seconds` from every turnlab queue, and queues that are left empty and unserved.
 * BullMQ drops old results only as new ones arrive, which never happens in the queue of an old version.
 */
export async function removeOldJobs(redis: Redis, seconds: number = SECONDS_KEPT): Promise<void> {
  for await (const keys of redis.scanStream({ match: `${PREFIX}:q-*:meta`, count: 5000 })) {
    for (const key of keys as string[]) {
      const queue = new Queue(key.split(":")[1], {
        connection: redis,
        prefix: PREFIX,
        skipMetasUpdate: true,
      });
      queue.on("error", () => {});
      try {
        for (const state of ["completed", "wait", "active"] as const)
          await queue.clean(seconds * 1000, 0, state);
        const isServed = (await liveWorkers(redis)).some(({ engine, plugins }) =>
          queuesServed(engine, plugins).includes(queue.name),
        );
        const jobs = await queue.getJobCountByTypes("completed", "wait", "active");
        if (jobs === 0 && !isServed) await queue.obliterate();
      } finally {
        await queue.close();
      }
    }
  }
}
