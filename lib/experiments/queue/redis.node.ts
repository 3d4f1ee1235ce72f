import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import { InputError, messageOf } from "../../core/errors";
import { printable } from "../../core/format";

const MILLISECONDS_TO_CONNECT = 4000;

export interface Address {
  /** Without the user and password: the only form that is ever printed. */
  readonly shown: string;
  readonly options: RedisOptions;
}

function parse(text: unknown): Address | undefined {
  if (typeof text !== "string") return undefined;
  const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(text);
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d{0,5}$/.test(pathname + search + hash))
    return undefined;
  const db = Number(pathname.slice(1));
  const name = hostname.replace(/^\[|\]$/g, "");
  const options: RedisOptions = {
    host: name,
    port: Number(port || 6379),
    db,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || process.env.TURNLAB_REDIS_PASSWORD || undefined,
    // A hosted Redis picks its certificate by this name, which may not be an IP address.
    tls: protocol === "rediss:" ? { servername: isIP(name) ? undefined : name } : undefined,
  };
  return { shown: `${protocol}//${host}${db ? `/${db}` : ""}`, options };
}

/** A bad address is not quoted back, since there is no telling which part of it is the password. */
export function addressOf(text: unknown): Address {
  try {
    const address = parse(text);
    if (address) return address;
  } catch {
    // Not a URL at all, which is refused like any other bad address.
  }
  throw new InputError(
    "queue must be an address such as redis://127.0.0.1:6379 or redis://:PASSWORD@HOST:PORT/DB, " +
      "with any symbols in the password percent-encoded.",
  );
}

/** A new error with no cause, because ioredis's own holds the command, which may hold the password. */
export function connectionError({ shown, options }: Address, error: unknown): Error {
  const { code } = Object(error) as NodeJS.ErrnoException;
  if (/WRONGPASS|NOAUTH|AUTH/.test(messageOf(error))) {
    const problem = options.password ? "refused the password" : "needs a password";
    return new InputError(
      `Redis at ${shown} ${problem}. Give it in the address or in TURNLAB_REDIS_PASSWORD.`,
    );
  }
  if (code === "ECONNREFUSED") {
    return new Error(`No Redis at ${shown}. Start one with: redis-server --maxmemory-policy noeviction`);
  }
  return new Error(`Cannot use Redis at ${shown}: ${reasonOf({ shown, options }, error)}.`);
}

/** What went wrong, on one line. The password is removed, since a server may echo what it was sent. */
export function reasonOf({ options: { password } }: Address, error: unknown): string {
  const message = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  const safe = password ? message.replaceAll(password, "…") : message;
  return printable(safe.split("\n")[0].slice(0, 200)).replace(/\.$/, "");
}

/** Connects, or says why not within seconds. A lost connection is tried again only with `reconnect`. */
export async function connect(address: Address, { reconnect }: { reconnect: boolean }): Promise<Redis> {
  let hasConnected = false;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (reconnect && hasConnected ? 500 : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), MILLISECONDS_TO_CONNECT);
      // Never removed: ioredis prints an error that has no listener, though the failed command reports it too.
      redis.on("error", reject);
      redis
        .connect()
        .then(() => redis.time())
        .then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw connectionError(address, error);
  } finally {
    clearTimeout(timer);
  }
  hasConnected = true;
  return redis;
}

/** Milliseconds by Redis's clock, which every machine shares. */
export async function redisTime(redis: Redis): Promise<number> {
  const [seconds, microseconds] = (await redis.time()).map(Number);
  return seconds * 1000 + Math.floor(microseconds / 1000);
}
