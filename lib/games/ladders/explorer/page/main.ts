// The page's entry. Every action makes a new state, and the whole page is then drawn from it.
import { InputError } from "../../../../core/errors";
import { draftIn, fragmentOf, LONGEST_FRAGMENT, stateIn } from "../link";
import { read, type Reading } from "../reading";
import type { Settings } from "../settings";
import { isSame, type State, stateOf } from "../state";
import { keep, type Kept, recall } from "./address";
import { commandCardOf } from "./command-card";
import { controlsOf } from "./controls";
import { el, setText } from "./dom";
import { fitToHost } from "./host";
import { listenToKeyboard } from "./keyboard";
import { Study } from "./study";
import { toolbarOf } from "./toolbar";
import { UndoHistory } from "./undo";
import { Watch } from "./watch";

const start = stateOf(JSON.parse(document.getElementById("settings")?.textContent ?? "") as Settings);
const states = new UndoHistory(start);
/** The fragment of the last legal state that a link could hold. */
let fragment = "";

const study = new Study();
const watch = new Watch(turnTo);
const controls = controlsOf(change);
const commandCard = commandCardOf();
const toolbar = toolbarOf({ undo, redo, reset });
const linkFault = el("p", { id: "link-fault", class: "fault", role: "alert" });

function draw(): Reading {
  const { present: state, canUndo, canRedo } = states;
  const reading = read(state);
  const { settings, game } = reading;
  // The workers go first, so that they play while the controls are drawn.
  study.follow(reading);
  if (settings) watch.follow(settings, game);
  controls.show(state, reading);
  commandCard.show(state, reading);
  toolbar.show(state, {
    undo: canUndo,
    redo: canRedo,
    reset: !isSame(state, start),
    link: Boolean(settings),
  });
  setText(linkFault, "");
  return reading;
}

function drawAndKeep(): void {
  const isLegal = draw().settings !== undefined;
  const own = isSame(states.present, start) ? "" : fragmentOf(states.present);
  // A state that is too long leaves the address bare, so that nobody passes on an earlier one for it.
  if (isLegal) fragment = own.length > LONGEST_FRAGMENT ? "" : own;
  keep({ fragment, draft: own === fragment ? undefined : own });
}

function change(changes: Partial<State>): void {
  states.record({ ...states.present, ...changes });
  drawAndKeep();
}

/** Watching another game is no step to undo. */
function turnTo(game: number): void {
  states.present = { ...states.present, game: String(game) };
  drawAndKeep();
}

function undo(): void {
  states.undo();
  drawAndKeep();
}

function redo(): void {
  states.redo();
  drawAndKeep();
}

function reset(): void {
  change(start);
}

/** Goes to a link's state in one step, and says whether it could. A bad link gives the starting game. */
function open(kept: Kept): boolean {
  const show = (state: State): void => {
    states.endStep();
    states.record(state);
    states.endStep();
    draw();
  };
  try {
    show(kept.fragment === "" ? start : stateIn(kept.fragment));
    fragment = kept.fragment;
    if (kept.draft) show(draftIn(kept.draft));
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    show(start);
    fragment = "";
    setText(linkFault, `The link cannot be opened, so this is the starting game. ${error.message}`);
    linkFault.scrollIntoView({ block: "nearest" });
    return false;
  }
}

function openPasted(pasted: string): void {
  if (open({ fragment: pasted })) drawAndKeep();
  else keep({ fragment });
}

fitToHost();
document.body.append(
  el("header", {}, el("h1", {}, "turnlab ", el("span", {}, "explorer")), study.statusLine, toolbar.element),
  linkFault,
  el(
    "main",
    {},
    controls.element,
    study.answers.element,
    el("div", { class: "playing" }, watch.element, commandCard.element),
  ),
);
open(recall());

addEventListener("hashchange", () => open(recall()));
listenToKeyboard({ undo, redo, onLetter: (letter) => watch.onKey(letter), onLink: openPasted });
// A step ends when a slider is let go, a box is left, or a button has done its work.
for (const type of ["change", "focusout", "click"]) addEventListener(type, () => states.endStep());
