// The menus by which a person plays each day.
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
      const hasDayEnded = this.game.history !== history;
      if (hasDayEnded) print(eventScreen(this.game, menu.screen));
      if (hasDayEnded || key === "?") await menu.line("\nPress Enter to go on. ");
    }
  }

  /** Makes a move and saves the game. If the rules forbid it, the player is told why and this returns false. */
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
    for (;;) {
      const at = await menu.pick("A country", names);
      if (at < 0) return;
      print(`${countryScreen(game, game.countries[at], menu.screen)}\n`);
    }
  }

  private async hand(): Promise<void> {
    const { menu } = this;
    const redraw = `New cards for ${decimal(this.game.scenario.settings.redrawPrice)} capital`;
    const showHand = (): void => print(`${handScreen(this.game, menu.screen)}\n`);
    showHand();
    for (;;) {
      const cards = handOf(this.game);
      const key = await menu.choose([[upTo(cards.length), "Play"], ["r", redraw], ["p", "Pass"], BACK]);
      const card = cards[Number(key) - 1];
      if (key === "0") return;
      if (key === "p" && this.move({ kind: "pass" })) return;
      if (key === "r" && this.move({ kind: "redraw" })) showHand();
      if (card && (await this.mayPlay(card))) {
        if (await this.aimAndPlay("play", card)) return;
        showHand();
      }
    }
  }

  /** Whether the card is affordable, or the player agrees to buy the staff and equipment that it lacks. */
  private async mayPlay(card: ActionCard): Promise<boolean> {
    const { resources } = this.game;
    if (canPay(resources, card.cost)) return true;
    this.printRefusal(`${card.name} needs ${shortfall(resources, card.cost)}.`);
    const supplies = suppliesFor(this.game, card);
    if (!supplies) return false;
    const { lacking, price } = supplies;
    return this.menu.confirm(`Buy ${costText(lacking)} at the market, for ${decimal(price)} capital?`);
  }

  /** Asks for a target, and plays the card. It returns false if the player goes back. */
  private async aimAndPlay(kind: "play" | "buy", card: ActionCard): Promise<boolean> {
    const targets = targetsOf(card.aim, this.game.countries);
    let target: string | undefined;
    if (targets.length > 0) {
      print(targetScreen(this.game, card, this.menu.screen));
      target = targets[await this.menu.pick(`A ${card.aim}`, targets)];
      if (target === undefined) return false;
    }
    // Only now is anything bought, so that going back costs nothing.
    if (kind === "play") this.buyWhatIsLacking(card);
    return this.move({ kind, card: card.name, target });
  }

  private buyWhatIsLacking({ cost }: ActionCard): void {
    for (const kind of ["staff", "equipment"] as const) {
      const amount = cost[kind] - this.game.resources[kind];
      if (amount > 0) this.move({ kind, amount });
    }
  }

  private async market(): Promise<void> {
    const { menu } = this;
    const cards = marketOf(this.game.scenario, this.game.seed, this.game.day);
    const showMarket = (): void => print(`${marketScreen(this.game, menu.screen)}\n`);
    showMarket();
    for (;;) {
      const key = Number(await menu.choose([[upTo(FIRST_MARKET_CARD - 1 + cards.length), "Buy"], BACK]));
      const card = cards[key - FIRST_MARKET_CARD];
      if (key === 0) return;
      if (!card) {
        if (await this.buySupplies(key === 1 ? "staff" : "equipment")) showMarket();
      } else if (card.price > this.game.resources.capital) {
        this.printRefusal(`${card.name} needs ${shortfall(this.game.resources, inCapital(card.price))}.`);
      } else if (await this.aimAndPlay("buy", card)) return;
      else showMarket();
    }
  }

  /** Asks how many to buy, and returns whether any were bought. */
  private async buySupplies(kind: "staff" | "equipment"): Promise<boolean> {
    const most = Math.floor(this.game.resources.capital / this.game.scenario.settings[`${kind}Price`]);
    // With too little capital for even one, the rules refuse one and say how much is missing.
    const amount = most > 0 ? Number(await this.menu.choose([[upTo(most), `How many? (${kind})`], BACK])) : 1;
    return amount > 0 && this.move({ kind, amount });
  }
}
