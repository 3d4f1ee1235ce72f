// A chunk as plain data, for a thread or another machine, and what comes back.
import { InputError, messageOf } from "../core/errors";
import type { Chunk, Model, Plugin } from "./model";

/** What a thread needs to load a plug-in. Only the fingerprint, a hash of its text, leaves the machine. */
export interface PluginFile {
  readonly file: string;
  readonly fingerprint: string;
}

export interface Plugins {
  readonly exports: readonly Plugin[];
  readonly files: readonly PluginFile[];
}

/** A chunk, and the name of the model that is to run it. */
export interface ChunkRequest {
  readonly model: string;
  /** Whether the model is a plug-in's, which may share its name with a built-in one. */
  readonly isPluggedIn: boolean;
  readonly chunk: Chunk;
}

export interface Task extends ChunkRequest {
  readonly plugins: readonly PluginFile[];
  /** On a queue, the engine version that the result will be cached under. */
  readonly engine?: string;
}

/** An error loses its class between threads, so it travels as data. */
export interface SerializedError {
  readonly message: string;
  readonly isInput: boolean;
  readonly stack?: string;
}

export type Outcome = { readonly summary: unknown } | { readonly error: SerializedError };

export function modelsOf(plugins: readonly Plugin[]): Model[] {
  return plugins.flatMap((plugin) => (plugin.models ?? []) as Model[]);
}

export function chunkRequest(model: Model, chunk: Chunk, plugins: readonly Plugin[]): ChunkRequest {
  return { model: model.name, isPluggedIn: modelsOf(plugins).includes(model), chunk };
}

export function serializeError(thrown: unknown): SerializedError {
  const stack = thrown instanceof Error ? thrown.stack : undefined;
  return { message: messageOf(thrown), isInput: thrown instanceof InputError, stack };
}

export function deserializeError({ message, isInput, stack }: SerializedError): Error {
  return Object.assign(isInput ? new InputError(message) : new Error(message), stack ? { stack } : {});
}
