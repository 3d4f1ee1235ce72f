// The page's entry: each change goes to the workers, and their news to the cards.
import { between, decimal, percent, plural } from "../../../../core/format";
import type { News } from "../engine/messages";
import type { Settings } from "../settings";
import { answersOf } from "./answers";
import { controlsOf } from "./controls";
import { el, write } from "./dom";
import { sourceOf } from "./source";
import { takeAwayOf } from "./take-away";
import { Thread } from "./thread";
import { Watch } from "./watch";

const given = JSON.parse(document.getElementById("settings")?.textContent ?? "") as Settings;
const source = sourceOf(given);
const controls = controlsOf(given, source);
const answers = answersOf();
const watch = new Watch();
const takeAway = takeAwayOf(source, given.board === undefined ? "config" : "board");
const study = new Thread(hear);
const status = el("span", { id: "status", role: "status" });
const gist = el("b", { class: "gist" });
const progress = el("progress", { value: 0, "aria-label": "Games played" });
let asked: Settings | undefined;

/** `waiting` and `wrong` fade the answers, which are then for earlier settings. */
function enter(state: "waiting" | "sharpening" | "done" | "wrong", words: string): void {
  document.body.dataset.state = state;
  status.setAttribute("aria-busy", String(state === "waiting" || state === "sharpening"));
  write(status, words);
}

function hear({ summary, fault }: News): void {
  if (!asked) return;
  if (!summary) return enter("wrong", `The study failed: ${fault}`);
  const { games, boards, inBand } = summary;
  answers.show(summary);
  write(gist, `${percent(inBand.share)} in the band (${between(inBand.ci95, percent)})`);
  progress.value = games / asked.games;
  if (games < asked.games)
    enter("sharpening", `Sharpening: ${decimal(games)} of ${plural(asked.games, "game")}`);
  else
    enter(
      "done",
      `${plural(games, "game")} on ${boards === 1 ? "one board" : `${decimal(boards)} random boards`}`,
    );
}

function change(): void {
  const settings = controls.read();
  takeAway.show(settings);
  if (settings && JSON.stringify(settings) === JSON.stringify(asked)) return;
  asked = settings;
  study.start(settings ? { study: settings } : { rest: true });
  if (!settings) return enter("wrong", "A setting is wrong; these answers are for earlier ones.");
  progress.value = 0;
  enter("waiting", "Playing the first games…");
  watch.follow(settings);
}

document.body.append(
  el(
    "header",
    {},
    el("h1", {}, "turnlab ", el("span", {}, "explorer")),
    el("p", { class: "state" }, gist, status, progress),
  ),
  el(
    "main",
    {},
    controls.element,
    answers.element,
    el("div", { class: "playing" }, watch.element, takeAway.element),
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
