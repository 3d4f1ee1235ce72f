// The page's entry: each change goes to the workers, and their replies to the cards.
import { between, decimal, percent, plural } from "../../../../core/format";
import type { Update } from "../engine/messages";
import type { Settings } from "../settings";
import { answersOf } from "./answers";
import { controlsOf } from "./controls";
import { el, setText } from "./dom";
import { sourceEditorOf } from "./source-editor";
import { commandCardOf } from "./command-card";
import { Thread } from "./thread";
import { Watch } from "./watch";

const given = JSON.parse(document.getElementById("settings")?.textContent ?? "") as Settings;
const source = sourceEditorOf(given);
const controls = controlsOf(given, source);
const answers = answersOf();
const watch = new Watch();
const commandCard = commandCardOf(source, given.board === undefined ? "config" : "board");
const study = new Thread(onUpdate);
const status = el("span", { id: "status", role: "status" });
const headline = el("b", { class: "headline" });
const progress = el("progress", { value: 0, "aria-label": "Games played" });
let current: Settings | undefined;

/** `waiting` and `wrong` fade the answers, which are then for earlier settings. */
function setState(state: "waiting" | "refining" | "done" | "wrong", words: string): void {
  document.body.dataset.state = state;
  status.setAttribute("aria-busy", String(state === "waiting" || state === "refining"));
  setText(status, words);
}

function onUpdate({ summary, fault }: Update): void {
  if (!current) return;
  if (!summary) return setState("wrong", `The study failed: ${fault}`);
  const { games, boards, inBand } = summary;
  answers.show(summary);
  setText(headline, `${percent(inBand.share)} in the band (${between(inBand.ci95, percent)})`);
  progress.value = games / current.games;
  if (games < current.games)
    setState("refining", `Refining: ${decimal(games)} of ${plural(current.games, "game")}`);
  else
    setState(
      "done",
      `${plural(games, "game")} on ${boards === 1 ? "one board" : `${decimal(boards)} random boards`}`,
    );
}

function change(): void {
  const settings = controls.read();
  commandCard.show(settings);
  if (settings && JSON.stringify(settings) === JSON.stringify(current)) return;
  current = settings;
  study.start(settings ? { study: settings } : { stop: true });
  if (!settings) return setState("wrong", "A setting is wrong; these answers are for earlier ones.");
  progress.value = 0;
  setState("waiting", "Playing the first games…");
  watch.follow(settings);
}

document.body.append(
  el(
    "header",
    {},
    el("h1", {}, "turnlab ", el("span", {}, "explorer")),
    el("p", { class: "state" }, headline, status, progress),
  ),
  el(
    "main",
    {},
    controls.element,
    answers.element,
    el("div", { class: "playing" }, watch.element, commandCard.element),
  ),
);
controls.element.addEventListener("input", change);
change();

// In a notebook the page is in a frame, which it keeps as tall as itself.
const frame = window.frameElement as HTMLElement | null;
document.body.classList.toggle("alone", window.parent === window);
if (frame) {
  // A scroll bar would change the width, and so the height, and so the need for a scroll bar.
  document.documentElement.style.overflow = "hidden";
  new ResizeObserver(() => (frame.style.height = `${document.body.offsetHeight + 1}px`)).observe(
    document.body,
  );
}
