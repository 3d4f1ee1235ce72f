// A state as a run of 32-bit words: a third of the memory of its JSON, and much quicker to make and to compare.
// Values that are equal as JSON get the same words, whatever the order of their keys.
import { isPlainObject, MOST_DEPTH } from "../../../experiments/plain";
import { doubled } from "../../../markov/rows";
import { type JsonObject, NotJson } from "../json";

/** A word's low two bits are its tag. The rest is a whole number, an index or a length. */
const [WHOLE, SCALAR, LIST, OBJECT] = [0, 1, 2, 3];
/** About the words that it costs to keep a scalar or a key in a `Map`, apart from its text. */
const ENTRY_WORDS = 16;

/** A set of keys, in the order in which it was first met. */
interface Shape {
  readonly id: number;
  readonly keys: readonly string[];
  readonly template: JsonObject;
}

/** A node of the tree of key orders. Nearly always an object has the keys of the last one, so that path is kept. */
class KeyOrder {
  lastKey: string | undefined = undefined;
  lastNext: KeyOrder = this;
  readonly next: Map<string, KeyOrder> = new Map();
  shape: Shape | undefined = undefined;
  /** Whether this is the order of its shape's keys. */
  isUsual: boolean = false;
}

export class Encoding {
  words: Int32Array = new Int32Array(1024);
  /** Where the next word is written. */
  end: number = 0;
  /** The memory, in words, that the scalars and shapes take. */
  extra: number = 0;
  private cursor: number = 0;
  private readonly scalars: unknown[] = [];
  private readonly scalarIds: Map<unknown, number> = new Map();
  private readonly shapes: Shape[] = [];
  private readonly shapesByKeys: Map<string, Shape> = new Map();
  private readonly noKeys: KeyOrder = new KeyOrder();

  /** Adds the words of a value at `end`. */
  add(value: unknown): void {
    try {
      this.write(value, 0);
    } catch (error) {
      throw error instanceof NotJson ? new NotJson(value) : error;
    }
  }

  private write(value: unknown, depth: number): void {
    if (typeof value === "number" && (value << 2) >> 2 === value) this.push((value << 2) | WHOLE);
    else if (typeof value !== "object" || value === null) this.push((this.scalarId(value) << 2) | SCALAR);
    else this.writeParts(value, depth);
  }

  /** A new copy of the value whose words begin at `from`. */
  read(from: number): unknown {
    this.cursor = from;
    return this.readNext();
  }

  private writeParts(value: object, depth: number): void {
    if (depth > MOST_DEPTH) throw new NotJson(value);
    if (Array.isArray(value)) {
      this.push((value.length << 2) | LIST);
      for (let at = 0; at < value.length; at++) this.write(value[at], depth + 1);
      return;
    }
    if (!isPlainObject(value)) throw new NotJson(value);
    const object = value as JsonObject;
    const first = this.end;
    this.push(OBJECT);
    let order = this.noKeys;
    for (const key in object) {
      const item = object[key];
      if (item === undefined) continue;
      order = order.lastKey === key ? order.lastNext : this.orderAfter(order, key);
      this.write(item, depth + 1);
    }
    const shape = order.shape ?? this.shapeOf(order, object);
    this.words[first] = (shape.id << 2) | OBJECT;
    if (order.isUsual) return;
    // The keys came in another order than their shape's, so write the values again in the shape's order.
    this.end = first + 1;
    for (const key of shape.keys) this.write(object[key], depth + 1);
  }

  private readNext(): unknown {
    const word = this.words[this.cursor++];
    const [tag, rest] = [word & 3, word >> 2];
    if (tag === WHOLE) return rest;
    if (tag === SCALAR) return this.scalars[rest];
    if (tag === LIST) {
      const list: unknown[] = [];
      while (list.length < rest) list.push(this.readNext());
      return list;
    }
    const { keys, template } = this.shapes[rest];
    const object = { ...template };
    for (let at = 0; at < keys.length; at++) object[keys[at]] = this.readNext();
    return object;
  }

  private push(word: number): void {
    if (this.end === this.words.length) this.words = doubled(this.words, Int32Array);
    this.words[this.end++] = word;
  }

  private scalarId(value: unknown): number {
    const known = this.scalarIds.get(value);
    if (known !== undefined) return known;
    const isText = typeof value === "string";
    if (!isText && typeof value !== "boolean" && value !== null && !Number.isFinite(value))
      throw new NotJson(value);
    this.extra += ENTRY_WORDS + (isText ? value.length >> 2 : 0);
    this.scalarIds.set(value, this.scalars.length);
    return this.scalars.push(value) - 1;
  }

  private orderAfter(order: KeyOrder, key: string): KeyOrder {
    let next = order.next.get(key);
    if (!next) {
      next = new KeyOrder();
      order.next.set(key, next);
      this.extra += 4 * ENTRY_WORDS;
    }
    order.lastKey = key;
    order.lastNext = next;
    return next;
  }

  private shapeOf(order: KeyOrder, object: JsonObject): Shape {
    const keys = Object.keys(object).filter((key) => object[key] !== undefined);
    const sorted = JSON.stringify(keys.toSorted());
    let shape = this.shapesByKeys.get(sorted);
    order.isUsual = !shape;
    if (!shape) {
      shape = { id: this.shapes.length, keys, template: Object.fromEntries(keys.map((key) => [key, 0])) };
      this.shapes.push(shape);
      this.shapesByKeys.set(sorted, shape);
      this.extra += ENTRY_WORDS * keys.length;
    }
    order.shape = shape;
    return shape;
  }
}
