import type { Rules } from "../rules";
import type { Holding } from "../squares/kind";
import type { Container } from "./container";
import { Heap } from "./heap";
import { List } from "./list";
import { Queue } from "./queue";

/** An empty container, of the sort that a kind of hold names. */
export function newContainer(sort: Holding["container"], { priority }: Pick<Rules, "priority">): Container {
  switch (sort) {
    case "list":
      return new List();
    case "queue":
      return new Queue();
    case "heap":
      return new Heap(priority);
  }
}
