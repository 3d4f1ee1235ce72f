// One look for every chart and picture.

/** PNGs are drawn with the bundled DejaVu Sans. Verdana is as wide, for a browser that lacks it. */
export const FONT: string = "DejaVu Sans, Verdana, sans-serif";

/** Okabe and Ito's colours, which stay distinct under each common kind of colour blindness. */
export const COLOURS = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  green: "#009e73",
  orange: "#e69f00",
  purple: "#cc79a7",
  sky: "#56b4e9",
  yellow: "#f0e442",
  ink: "#1f2933",
  muted: "#5f6b7a",
  axis: "#9aa5b1",
  grid: "#e6e9ed",
  paper: "#ffffff",
} as const;

/** The colours of series and of players, in order. Yellow is left out: a yellow line is lost on white. */
export const PALETTE: readonly string[] = [
  COLOURS.blue,
  COLOURS.vermilion,
  COLOURS.green,
  COLOURS.orange,
  COLOURS.purple,
  COLOURS.sky,
  COLOURS.ink,
  COLOURS.axis,
];

/** From least to most. It darkens steadily, so it reads in grey too. */
const RAMP: readonly string[] = ["#f6fafd", "#cbe3f3", "#86bfe2", "#3490c6", "#0a619c", "#08355c"];

export const COLOUR_SCALE: readonly (number | string)[][] = RAMP.map((colour, at) => [
  at / (RAMP.length - 1),
  colour,
]);

/** Shapes tell series apart where colour cannot, as in a grey print. */
export const SYMBOLS: readonly string[] = [
  "circle",
  "square",
  "diamond",
  "triangle-up",
  "triangle-down",
  "cross",
  "x",
];

export function colourOf(series: number): string {
  return PALETTE[series % PALETTE.length];
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The `#rrggbb` colour that is `share` of the way from one to another. */
export function mixed(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((start, at) => Math.round(start + share * (ends[at] - start)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** A `#rrggbb` colour that lets what is under it show. */
export function translucent(colour: string, opacity: number): string {
  return `rgba(${channelsOf(colour).join(",")},${opacity})`;
}
