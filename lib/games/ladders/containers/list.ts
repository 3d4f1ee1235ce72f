import type { Token } from "../token";
import type { Container } from "./container";

interface Link {
  readonly token: Token;
  ahead: Link | undefined;
  behind: Link | undefined;
}

/** A doubly linked list: any token joins or leaves in O(1). */
export class List implements Container {
  private oldest: Link | undefined = undefined;
  private newest: Link | undefined = undefined;
  /** Each waiting token's link, by player. */
  private readonly links: Link[] = [];

  add(token: Token): void {
    const link: Link = { token, ahead: this.newest, behind: undefined };
    if (this.newest) this.newest.behind = link;
    else this.oldest = link;
    this.newest = this.links[token.player] = link;
  }

  allows(): boolean {
    return true;
  }

  remove(token: Token): void {
    const { ahead, behind } = this.links[token.player];
    if (ahead) ahead.behind = behind;
    else this.oldest = behind;
    if (behind) behind.ahead = ahead;
    else this.newest = ahead;
  }

  first(): Token | undefined {
    return this.oldest?.token;
  }

  inOrder(): Token[] {
    const tokens: Token[] = [];
    for (let link = this.oldest; link; link = link.behind) tokens.push(link.token);
    return tokens;
  }
}
