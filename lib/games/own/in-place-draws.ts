import { SampledDraws } from "./draws";

/**
 * Draws whose `shuffle` also changes the list itself. A game that writes `chance.shuffle(deck);` and ignores the copy
 * plays with an unshuffled deck. The audit finds that mistake by seeing whether these draws change the game.
 */
export class InPlaceDraws extends SampledDraws {
  /** The shuffled copies that the game has not looked at. */
  readonly unread: Set<unknown> = new Set();
  private readonly shuffled: [list: unknown[], before: unknown[]][] = [];

  override select(index: number): this {
    this.unread.clear();
    return super.select(index);
  }

  /** Puts each list back in its order, since it may be a constant that every game shares. */
  override endCall(): void {
    for (const [list, before] of this.shuffled.splice(0).reverse())
      if (!Object.isFrozen(list)) Object.assign(list, before, { length: before.length });
    super.endCall();
  }

  protected override permuted<Item>(list: readonly Item[]): Item[] {
    const order = super.permuted(list);
    if (Object.isFrozen(list)) return order;
    this.shuffled.push([list as Item[], list.slice()]);
    Object.assign(list, order);
    this.unread.add(order);
    return new Proxy(order, {
      get: (_, key) => {
        this.unread.delete(order);
        return Reflect.get(order, key);
      },
    });
  }
}
