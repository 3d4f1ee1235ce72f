import { decimal } from "../../../../core/format";
import { fragmentOf, LONGEST_FRAGMENT } from "../link";
import type { State } from "../state";
import { linkTo } from "./address";
import { copyText } from "./clipboard";
import { button, el } from "./dom";

type Action = "undo" | "redo" | "reset";

const MILLISECONDS_OF_FEEDBACK = 6_000;

export interface Toolbar {
  readonly element: HTMLElement;
  show(state: State, allowed: Readonly<Record<Action | "link", boolean>>): void;
}

function copiedWords(): string {
  const isServed = location.protocol.startsWith("http");
  return isServed ? "Link copied." : "Link copied. To open it elsewhere, paste it on any explorer.";
}

export function toolbarOf(actions: Readonly<Record<Action, () => void>>): Toolbar {
  const feedback = el("p", { id: "link-feedback", role: "status" });
  let shown: State;
  let timer: number | undefined;
  const tell = (words: string): void => {
    feedback.replaceChildren(words);
    timer = window.setTimeout(() => feedback.replaceChildren(), MILLISECONDS_OF_FEEDBACK);
  };
  const copy = async (): Promise<void> => {
    clearTimeout(timer);
    const fragment = fragmentOf(shown);
    if (fragment.length > LONGEST_FRAGMENT)
      return tell(
        `A link holds ${decimal(LONGEST_FRAGMENT)} characters. Download the ${shown.source} instead.`,
      );
    if (await copyText(linkTo(fragment))) return tell(copiedWords());
    feedback.replaceChildren(linkTo(fragment));
    getSelection()?.selectAllChildren(feedback);
  };
  const buttons = {
    undo: button({ title: "Ctrl+Z or ⌘Z" }, actions.undo, "Undo"),
    redo: button({ title: "Ctrl+Shift+Z or ⇧⌘Z" }, actions.redo, "Redo"),
    reset: button({ title: "Back to this page's starting game" }, actions.reset, "Reset"),
    link: button({ class: "primary" }, copy, "Copy the link"),
  };
  return {
    element: el("div", { class: "toolbar" }, ...Object.values(buttons), feedback),
    show(state, allowed) {
      shown = state;
      feedback.replaceChildren();
      for (const [name, each] of Object.entries(buttons)) each.disabled = !allowed[name as Action | "link"];
    },
  };
}
