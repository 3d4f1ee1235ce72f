import { between, decimal, percent, plural, quoted } from "../../../../core/format";
import { type SettingName, SETTINGS } from "../../settings";
import type { Checked } from "../check";
import type { Update } from "../engine/messages";
import type { Settings } from "../settings";
import type { FieldName } from "../state";
import { type Answers, answersOf } from "./answers";
import { el, setText } from "./dom";
import { Thread } from "./thread";

/** `waiting` and `wrong` fade the answers, which are then for earlier settings. */
type Phase = "waiting" | "refining" | "done" | "wrong";

function nameOf(field: FieldName): string {
  return field in SETTINGS
    ? quoted(SETTINGS[field as SettingName].label)
    : `the ${field === "turns" ? "band" : field}`;
}

/** The simulation of the last legal settings: its answers, and a line on how far it has got. */
export class Study {
  readonly answers: Answers = answersOf();
  private readonly status: HTMLElement = el("span", { id: "status", role: "status" });
  private readonly headline: HTMLElement = el("b", { class: "headline" });
  private readonly progress: HTMLProgressElement = el("progress", { value: 0, "aria-label": "Games played" });
  readonly statusLine: HTMLElement = el("p", { class: "state" }, this.headline, this.status, this.progress);
  private readonly thread: Thread = new Thread((update) => this.onUpdate(update));
  private settings: Settings | undefined;
  /** The first control that is wrong, which may be out of sight. */
  private wrong: FieldName | undefined;
  private latest: Update = {};

  /** While a setting is wrong, the earlier answers stay. */
  follow({ settings, faults }: Checked): void {
    [this.wrong] = faults.keys();
    if (settings && JSON.stringify(settings) !== JSON.stringify(this.settings)) {
      [this.settings, this.latest] = [settings, {}];
      this.thread.start({ study: settings });
    }
    this.showStatus();
  }

  private onUpdate(update: Update): void {
    this.latest = update;
    if (update.summary) {
      const { share, ci95 } = update.summary.inBand;
      this.answers.show(update.summary, Boolean(update.hasPots));
      setText(this.headline, `${percent(share)} in the band (${between(ci95, percent)})`);
    }
    this.showStatus();
  }

  private phase(): [Phase, words: string] {
    const { summary, fault } = this.latest;
    if (this.wrong) return ["wrong", `Mend ${nameOf(this.wrong)}; these answers are for earlier settings.`];
    if (fault !== undefined) return ["wrong", `The study failed: ${fault}`];
    if (!summary || !this.settings) return ["waiting", "Playing the first games…"];
    const { games, boards } = summary;
    if (games < this.settings.games)
      return ["refining", `Refining: ${decimal(games)} of ${plural(this.settings.games, "game")}`];
    return [
      "done",
      `${plural(games, "game")} on ${boards === 1 ? "one board" : `${decimal(boards)} random boards`}`,
    ];
  }

  private showStatus(): void {
    const [phase, words] = this.phase();
    document.body.dataset.state = phase;
    this.status.setAttribute("aria-busy", String(phase === "waiting" || phase === "refining"));
    setText(this.status, words);
    this.progress.value = (this.latest.summary?.games ?? 0) / (this.settings?.games ?? 1);
  }
}
