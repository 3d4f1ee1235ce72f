// A checked setup as plain JSON, for a thread or the queue. Kinds hold code, so only their names are sent.
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { Board, type Track } from "./board";
import type { Config, ConfigLine } from "./config";
import type { Spread } from "./scatter";
import type { Setup } from "./setup";
import type { Source } from "./source";
import type { Kind } from "./squares/kind";
import { BUILT_IN } from "./squares/kinds";

export type PortableConfig = readonly (Omit<ConfigLine, "kind"> & { readonly kind: string })[];

interface PortableBoard extends Track {
  readonly components: readonly (readonly [kind: string, square: number, numbers: readonly number[]])[];
}

type PortableSource =
  | { readonly config: PortableConfig; readonly size: number; readonly spread: Spread }
  | { readonly board: PortableBoard };

/** It has no seed, since a chunk brings its own. */
export interface PortableSetup extends Omit<Setup, "source" | "seed"> {
  readonly source: PortableSource;
}

function kindNamed(name: string, kinds: readonly Kind[]): Kind {
  const kind = kinds.find((each) => each.name === name);
  if (!kind) throw new InputError(`No plug-in has the square ${quoted(name)}. Load its file with --plugin.`);
  return kind;
}

export function portableConfig({ lines }: Config): PortableConfig {
  return lines.map((line) => ({ ...line, kind: line.kind.name }));
}

export function restoreConfig(lines: PortableConfig, kinds: readonly Kind[] = BUILT_IN): Config {
  return { lines: lines.map((line) => ({ ...line, kind: kindNamed(line.kind, kinds) })) };
}

function portableBoard(board: Board): PortableBoard {
  const { start, finish, width } = board;
  const components = board
    .components()
    .map(({ kind, square, numbers }) => [kind.name, square, numbers] as const);
  return { start, finish, width, components };
}

function restoreBoard({ components, ...track }: PortableBoard, kinds: readonly Kind[]): Board {
  const board = new Board(track, kinds);
  for (const [name, square, numbers] of components) board.put(square, kindNamed(name, kinds), numbers);
  return board;
}

export function portable({ source, die, players, rules, maxTurns }: Setup): PortableSetup {
  const plain: PortableSource =
    "board" in source
      ? { board: portableBoard(source.board) }
      : { ...source, config: portableConfig(source.config) };
  return { source: plain, die, players, rules, maxTurns };
}

export function restoreSetup(
  { source, ...rest }: PortableSetup,
  seed: string,
  kinds: readonly Kind[],
): Setup {
  const restored: Source =
    "board" in source
      ? { board: restoreBoard(source.board, kinds) }
      : { ...source, config: restoreConfig(source.config, kinds) };
  return { ...rest, source: restored, seed };
}
