// The menus of one day, from the morning's screen to the evening's event.
import {
  type ActionCard,
  canPay,
  type Game,
  handOf,
  inCapital,
  marketOf,
  type Move,
  shortfall,
  step,
  suppliesFor,
  targetsOf,
} from "../../api/pandemic/play";
import { InputError } from "../../core/errors";
import { decimal } from "../../core/format";
import {
  eventScreen,
  FIRST_MARKET_CARD,
  handScreen,
  marketScreen,
  targetScreen,
} from "../../games/pandemic/view/cards";
import { countryScreen } from "../../games/pandemic/view/country";
import { countryTable, dayScreen, helpScreen } from "../../games/pandemic/view/day";
import { costText, paragraph } from "../../games/pandemic/view/words";
import { print } from "../terminal";
import { BACK, type Choices, type Menu, upTo } from "./menu";

const DAY_MENU: Choices = [
  ["1", "Countries"],
  ["2", "Market"],
  ["3", "Action cards"],
  ["p", "Pass"],
  ["?", "Help"],
  ["0", "Save and quit"],
];

export class PlaySession {
  /** `save` is given the game after every move, before anything is shown. */
  constructor(
    public game: Game,
    private readonly menu: Menu,
    private readonly save: (game: Game) => void,
  ) {}

  /** Returns when the game is over, or when the player quits. */
  async play(): Promise<void> {
    const { menu } = this;
    while (!this.game.outcome) {
      const { history } = this.game;
      print(dayScreen(this.game, menu.screen));
      const key = await menu.choose(DAY_MENU);
      if (key === "0") return;
      if (key === "1") await this.countries();
      if (key === "2") await this.market();
      if (key === "3") await this.hand();
      if (key === "p") this.move({ kind: "pass" });
      if (key === "?") print(helpScreen(this.game.scenario.settings, menu.screen));
      if (this.game.history !== history) print(eventScreen(this.game, menu.screen));
      if (this.game.history !== history || key === "?") await menu.line("\nPress Enter to go on. ");
    }
  }

  /** Whether the rules allowed it. If not, the player is told why. */
  private move(move: Move): boolean {
    try {
      this.game = step(this.game, move);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.printRefusal(error.message);
      return false;
    }
    this.save(this.game);
    return true;
  }

  private printRefusal(reason: string): void {
    print(this.menu.screen.colours.yellow(paragraph(reason)));
  }

  private async countries(): Promise<void> {
    const { game, menu } = this;
    const names = game.countries.map((country) => country.name);
    print(`\n${countryTable(game, menu.screen)}`);
    for (let at; (at = await menu.pick("A country", names)) >= 0;) {
      print(`${countryScreen(game, game.countries[at], menu.screen)}\n`);
    }
  }

  private async hand(): Promise<void> {
    const { menu } = this;
    for (let shown: Game | undefined; ;) {
      const cards = handOf(this.game);
      if (shown !== this.game) print(`${handScreen((shown = this.game), menu.screen)}\n`);
      const redraw = `New cards for ${decimal(this.game.scenario.settings.redrawPrice)} capital`;
      const key = await menu.choose([[upTo(cards.length), "Play"], ["r", redraw], ["p", "Pass"], BACK]);
      if (key === "0" || (key === "p" && this.move({ kind: "pass" }))) return;
      if (key === "r") this.move({ kind: "redraw" });
      else if (await this.mayPlay(cards[Number(key) - 1])) {
        if (await this.aimAndPlay("play", cards[Number(key) - 1])) return;
        shown = undefined;
      }
    }
  }

  /** Saves a trip to the market when capital could make up what a card lacks. Nothing is bought yet. */
  private async mayPlay(card: ActionCard): Promise<boolean> {
    const { resources } = this.game;
    if (canPay(resources, card.cost)) return true;
    this.printRefusal(`${card.name} needs ${shortfall(resources, card.cost)}.`);
    const supplies = suppliesFor(this.game, card);
    if (!supplies) return false;
    const { lacking, price } = supplies;
    return this.menu.confirm(`Buy ${costText(lacking)} at the market, for ${decimal(price)} capital?`);
  }

  /** Whether the card was played. */
  private async aimAndPlay(kind: "play" | "buy", card: ActionCard): Promise<boolean> {
    const targets = targetsOf(card.aim, this.game.countries);
    let target: string | undefined;
    if (targets.length > 0) {
      print(targetScreen(this.game, card, this.menu.screen));
      target = targets[await this.menu.pick(`A ${card.aim}`, targets)];
      if (target === undefined) return false;
    }
    for (const supply of kind === "play" ? (["staff", "equipment"] as const) : []) {
      const amount = card.cost[supply] - this.game.resources[supply];
      if (amount > 0) this.move({ kind: supply, amount });
    }
    return this.move({ kind, card: card.name, target });
  }

  private async market(): Promise<void> {
    const { menu } = this;
    const cards = marketOf(this.game.scenario, this.game.seed, this.game.day);
    for (let shown: Game | undefined; ;) {
      if (shown !== this.game) print(`${marketScreen((shown = this.game), menu.screen)}\n`);
      const key = Number(await menu.choose([[upTo(FIRST_MARKET_CARD - 1 + cards.length), "Buy"], BACK]));
      const card = cards[key - FIRST_MARKET_CARD];
      if (key === 0) return;
      if (!card) await this.buySupplies(key === 1 ? "staff" : "equipment");
      else if (card.price > this.game.resources.capital) {
        this.printRefusal(`${card.name} needs ${shortfall(this.game.resources, inCapital(card.price))}.`);
      } else if (await this.aimAndPlay("buy", card)) return;
      else shown = undefined;
    }
  }

  private async buySupplies(kind: "staff" | "equipment"): Promise<void> {
    const most = Math.floor(this.game.resources.capital / this.game.scenario.settings[`${kind}Price`]);
    const amount = most > 0 ? Number(await this.menu.choose([[upTo(most), `How many? (${kind})`], BACK])) : 1;
    if (amount > 0) this.move({ kind, amount });
  }
}
