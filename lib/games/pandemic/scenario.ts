// What a game is made from: constants, countries and cards. All of it is plain JSON.

export const RESOURCES = ["capital", "staff", "equipment"] as const;
export type Resources = Readonly<Record<(typeof RESOURCES)[number], number>>;

/** What a card can change by a percentage, for good or for some days. */
export const RATES = ["spread", "lethality", "recovery", "travel", "beds"] as const;
export type Rate = (typeof RATES)[number];

export const QUANTITIES = [...RATES, "economy", "cases", ...RESOURCES, "income"] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const AIMS = ["country", "region", "world"] as const;
export type Aim = (typeof AIMS)[number];

export const MOST_FACTOR: number = 5;
export const MOST_PEOPLE: number = 1e11;
export const MOST_RESOURCE: number = 1e9;
export const MOST_BEDS: number = 1000;

export interface Effect {
  readonly quantity: Quantity;
  readonly amount: number;
  readonly isPercent: boolean;
  /** 0 for a change that happens once and stays. */
  readonly days: number;
}

export interface Card {
  readonly name: string;
  /** The player aims an action. An event strikes at random. */
  readonly aim: Aim;
  /** How many of it are in its deck. */
  readonly copies: number;
  readonly effects: readonly Effect[];
  readonly story: string;
}

export interface ActionCard extends Card {
  /** To play it from the hand. */
  readonly cost: Resources;
  /** To buy it at the market, in capital. */
  readonly price: number;
}

/** A country as the scenario gives it. */
export interface CountryFacts {
  readonly name: string;
  readonly region: string;
  readonly population: number;
  /** People who are ill now. */
  readonly active: number;
  readonly deaths: number;
  readonly recovered: number;
  /** From 0 to 100. */
  readonly economy: number;
  /** How many people each case infects in a day, from 0 to 5. */
  readonly factor: number;
  /** A case's chance of dying on one day, from 0 to 100. */
  readonly lethality: number;
  /** A case's chance of recovering on one day, from 0 to 100. */
  readonly recovery: number;
  /** How many cases the hospitals can hold, for each 1,000 people. */
  readonly beds: number;
  /** How freely people cross its borders, from 0 to 100. */
  readonly travel: number;
}

export interface Settings extends Resources {
  readonly capitalIncome: number;
  readonly staffIncome: number;
  readonly equipmentIncome: number;
  readonly incomePeriod: number;
  readonly staffPrice: number;
  readonly equipmentPrice: number;
  readonly redrawPrice: number;
  readonly marketCards: number;
  readonly lastDay: number;
  readonly winAt: number;
  readonly loseBelow: number;
  /** The percentage of contacts that are with visitors, when all borders are open. */
  readonly mixing: number;
  /** How many times as likely a case is to die without a bed. */
  readonly overload: number;
  /** The percentage of its gap to 100 that an economy closes in a day. */
  readonly rebound: number;
  /** The most points that illness takes from an economy in a day. */
  readonly slump: number;
  readonly infectionWeight: number;
  readonly deathWeight: number;
  readonly recoveryWeight: number;
  readonly economyWeight: number;
  /** For each million people: the counts that earn full marks, and none. */
  readonly fewCases: number;
  readonly manyCases: number;
  readonly fewDeaths: number;
  readonly manyDeaths: number;
}

export interface Scenario {
  readonly settings: Settings;
  readonly countries: readonly CountryFacts[];
  readonly actions: readonly ActionCard[];
  readonly events: readonly Card[];
}
