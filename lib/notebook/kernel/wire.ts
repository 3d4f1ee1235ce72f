// How a message of Jupyter's protocol is framed and signed.
import { createHmac } from "node:crypto";

const DELIMITER = "<IDS|MSG>";

export interface Parts {
  readonly header: { readonly msg_type: string };
  readonly parent: { readonly msg_id?: string };
  readonly content: Record<string, unknown>;
}

function signature(key: string, texts: readonly string[]): string {
  return createHmac("sha256", key).update(texts.join("")).digest("hex");
}

export function framesOf(key: string, header: object, content: object): string[] {
  const texts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return [DELIMITER, signature(key, texts), ...texts];
}

/** The parts of a message, unless it was signed with another key. */
export function signedParts(key: string, frames: readonly Buffer[]): Parts | undefined {
  const texts = frames.map(String);
  const start = texts.indexOf(DELIMITER) + 1;
  const [given, ...signed] = texts.slice(start, start + 5);
  if (given !== signature(key, signed)) return undefined;
  const [header, parent, , content] = signed.map((part) => JSON.parse(part));
  return { header, parent, content };
}
