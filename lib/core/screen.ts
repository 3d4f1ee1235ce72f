import { createColors } from "picocolors";
import { wrap } from "./table";

export type Colours = ReturnType<typeof createColors>;

/** What a text view needs to know of where it will be shown. */
export interface Screen {
  readonly columns: number;
  readonly colours: Colours;
}

export function screenOf(columns: number = 80, coloured: boolean = false): Screen {
  return { columns, colours: createColors(coloured) };
}

export function warningText(text: string, { colours, columns }: Screen): string {
  return colours.yellow(wrap(text, columns));
}
