import type { Rules } from "../rules";
import type { Token } from "../token";
import type { Container } from "./container";

interface Node {
  readonly token: Token;
  /** The token's value, negated if the highest goes first. */
  readonly rank: number;
  readonly arrival: number;
  left: Node | undefined;
  right: Node | undefined;
}

/** The lower rank leaves first and, among equals, the earlier to arrive. */
function compare(a: Node, b: Node): number {
  return a.rank - b.rank || a.arrival - b.arrival;
}

/** Joins two heaps into one. Swapping the children on the way down keeps the paths short on average. */
function merge(a: Node | undefined, b: Node | undefined): Node | undefined {
  if (!a || !b) return a ?? b;
  if (compare(b, a) < 0) return merge(b, a);
  const merged = merge(a.right, b);
  a.right = a.left;
  a.left = merged;
  return a;
}

/** The heap with a token taken out. Any token but the head must be searched for. */
function without(node: Node | undefined, token: Token): Node | undefined {
  if (!node) return undefined;
  if (node.token === token) return merge(node.left, node.right);
  node.left = without(node.left, token);
  node.right = without(node.right, token);
  return node;
}

function nodesUnder(node: Node | undefined): Node[] {
  return node ? [node, ...nodesUnder(node.left), ...nodesUnder(node.right)] : [];
}

/** A skew heap: the head is known in O(1), and one of k tokens joins or leaves in amortised O(log k). */
export class Heap implements Container {
  private head: Node | undefined = undefined;
  private arrivals: number = 0;

  constructor(private readonly priority: Rules["priority"]) {}

  add(token: Token): void {
    const rank = this.priority === "lowest" ? token.value : -token.value;
    this.head = merge(this.head, {
      token,
      rank,
      arrival: this.arrivals++,
      left: undefined,
      right: undefined,
    });
  }

  allows(token: Token): boolean {
    return this.first() === token;
  }

  remove(token: Token): void {
    this.head = without(this.head, token);
  }

  first(): Token | undefined {
    return this.head?.token;
  }

  inOrder(): Token[] {
    return nodesUnder(this.head)
      .sort(compare)
      .map((node) => node.token);
  }
}
