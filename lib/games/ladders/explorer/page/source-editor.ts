import { formatConfig } from "../../config";
import { parseBoard } from "../../files/board-file";
import { parseConfig } from "../../files/config-file";
import { portableConfig, restoreConfig } from "../../portable";
import type { Settings } from "../settings";
import { ConfigLines } from "./config-lines";
import { showingFault, el } from "./dom";

/** The config or the board file: its text, and its fault if it has one. */
export interface SourceEditor {
  readonly element: HTMLElement;
  /** As it was typed, comments and all. */
  text(): string;
  read(): Pick<Settings, "config" | "board"> | undefined;
}

export function sourceEditorOf({ config, board }: Settings): SourceEditor {
  const title = board === undefined ? "Config" : "Board file";
  const area = el("textarea", {
    id: "text",
    rows: board === undefined ? 6 : 12,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "text-fault",
  });
  area.value = board ?? formatConfig(restoreConfig(config ?? []));
  const fault = el("p", { id: "text-fault", class: "fault", role: "alert" });
  const lines = board === undefined ? new ConfigLines(area) : undefined;
  let isNewText = true;
  area.addEventListener("input", () => (isNewText = true));

  const read: SourceEditor["read"] = () => {
    if (!lines) return showingFault(fault, () => parseBoard(area.value)) && { board: area.value };
    const parsed = showingFault(fault, () => parseConfig(area.value));
    // Rows of an earlier text would edit the wrong lines of this one.
    lines.element.disabled = isNewText && !parsed;
    if (!parsed) return undefined;
    lines.show(parsed, isNewText);
    isNewText = false;
    return { config: portableConfig(parsed) };
  };
  const label = el("label", { for: "text", class: "note" }, `${title} text: edit it, or paste your own`);
  return {
    element: el("fieldset", {}, el("legend", {}, title), lines?.element ?? "", label, area, fault),
    text: () => area.value,
    read() {
      const settings = read();
      area.setAttribute("aria-invalid", String(!settings));
      return settings;
    },
  };
}
