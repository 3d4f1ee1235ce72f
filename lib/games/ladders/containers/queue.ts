import type { Token } from "../token";
import type { Container } from "./container";

interface Link {
  readonly token: Token;
  behind: Link | undefined;
}

/** A linked queue, first in and first out: a token joins the back or leaves the front in O(1). */
export class Queue implements Container {
  private front: Link | undefined = undefined;
  private back: Link | undefined = undefined;

  add(token: Token): void {
    const link: Link = { token, behind: undefined };
    if (this.front && this.back) this.back.behind = link;
    else this.front = link;
    this.back = link;
  }

  allows(token: Token): boolean {
    return this.first() === token;
  }

  remove(token: Token): void {
    let ahead: Link | undefined;
    let link = this.front as Link;
    while (link.token !== token) [ahead, link] = [link, link.behind as Link];
    if (ahead) ahead.behind = link.behind;
    else this.front = link.behind;
    if (!link.behind) this.back = ahead;
  }

  first(): Token | undefined {
    return this.front?.token;
  }

  inOrder(): Token[] {
    const tokens: Token[] = [];
    for (let link = this.front; link; link = link.behind) tokens.push(link.token);
    return tokens;
  }
}
