import type { Checked } from "../check";
import { commandOf, fileNameOf } from "../command";
import type { State } from "../state";
import { copyText } from "./clipboard";
import { button, el, setText } from "./dom";

export interface CommandCard {
  readonly element: HTMLElement;
  /** While a setting is wrong, both buttons are disabled. */
  show(state: State, checked: Checked): void;
}

/** The file to download, and the command that gives the same answer from it. */
export function commandCardOf(): CommandCard {
  const command = el("code", { id: "command" });
  const feedback = el("span", { class: "note", role: "status" });
  let [name, text] = ["", ""];
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const copy = async (): Promise<void> => {
    const isCopied = await copyText(command.textContent ?? "");
    if (!isCopied) getSelection()?.selectAllChildren(command);
    setText(feedback, isCopied ? "Copied." : "Selected: press Ctrl+C or ⌘C.");
  };
  const buttons = [button({}, download), button({}, copy, "Copy the command")];
  return {
    element: el(
      "section",
      { id: "command-card", class: "card" },
      el("h2", {}, "The same answer in a terminal"),
      command,
      el("div", { class: "actions" }, ...buttons, feedback),
    ),
    show(state, { settings, boardSettings }) {
      text = state[state.source];
      setText(buttons[0], `Download the ${state.source}`);
      name = settings ? fileNameOf(settings) : "";
      const words = settings ? commandOf(settings, boardSettings) : "Mend the marked setting first.";
      // Each option is a span, which keeps it on one line with its value.
      const parts = words.split(/( )(?=--)/);
      command.replaceChildren(...parts.map((part) => (part === " " ? part : el("span", {}, part))));
      setText(feedback, "");
      for (const each of buttons) each.disabled = !settings;
    },
  };
}
