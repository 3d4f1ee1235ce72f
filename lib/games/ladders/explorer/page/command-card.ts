import { commandOf, fileNameOf } from "../command";
import type { Settings } from "../settings";
import { button, el, setText } from "./dom";
import type { SourceEditor } from "./source-editor";

export interface CommandCard {
  readonly element: HTMLElement;
  /** With no settings, because one is wrong, there is nothing to take. */
  show(settings: Settings | undefined): void;
}

/** The file to download, and the command that gives the same answer from it. */
export function commandCardOf(source: SourceEditor, kind: "config" | "board"): CommandCard {
  const command = el("code", { id: "command" });
  const feedback = el("span", { class: "note", role: "status" });
  let name = "";
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([source.text()], { type: "text/plain" }));
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(command.textContent ?? "");
      setText(feedback, "Copied.");
    } catch {
      // A page served over plain HTTP, or in some frames, has no clipboard.
      getSelection()?.selectAllChildren(command);
      setText(feedback, document.execCommand("copy") ? "Copied." : "Selected: press Ctrl+C or ⌘C.");
    }
  };
  const buttons = [button({}, download, `Download the ${kind}`), button({}, copy, "Copy the command")];
  return {
    element: el(
      "section",
      { id: "command-card", class: "card" },
      el("h2", {}, "The same answer in a terminal"),
      command,
      el("div", { class: "actions" }, ...buttons, feedback),
    ),
    show(settings) {
      name = settings ? fileNameOf(settings) : "";
      // An option and its value are kept on one line.
      const parts = (settings ? commandOf(settings) : "Mend the marked setting first.").split(/( )(?=--)/);
      command.replaceChildren(...parts.map((part) => (part === " " ? part : el("span", {}, part))));
      setText(feedback, "");
      for (const each of buttons) each.disabled = !settings;
    },
  };
}
