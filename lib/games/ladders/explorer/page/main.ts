// The page's entry. Every action makes a new state, and the whole page is then drawn from it.
import { InputError } from "../../../../core/errors";
import { checkState, type Checked } from "../check";
import { draftIn, fragmentOf, LONGEST_FRAGMENT, stateIn } from "../link";
import type { Settings } from "../settings";
import { isSame, type State, stateOf } from "../state";
import { loadSaved, save, type Saved } from "./address";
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
const watch = new Watch(watchGame);
const controls = controlsOf(change);
const commandCard = commandCardOf();
const toolbar = toolbarOf({ undo, redo, reset });
const linkFault = el("p", { id: "link-fault", class: "fault", role: "alert" });

function draw(): Checked {
  const { present: state, canUndo, canRedo } = states;
  const checked = checkState(state);
  const { settings, game } = checked;
  // The workers go first, so that they play while the controls are drawn.
  study.follow(checked);
  if (settings) watch.follow(settings, game);
  controls.show(state, checked);
  commandCard.show(state, checked);
  toolbar.show(state, {
    undo: canUndo,
    redo: canRedo,
    reset: !isSame(state, start),
    link: Boolean(settings),
  });
  setText(linkFault, "");
  return checked;
}

function drawAndSave(): void {
  const isLegal = draw().settings !== undefined;
  const current = isSame(states.present, start) ? "" : fragmentOf(states.present);
  // If the state is too long for a link, the address is cleared, so that nobody shares an earlier state by mistake.
  if (isLegal) fragment = current.length > LONGEST_FRAGMENT ? "" : current;
  save({ fragment, draft: current === fragment ? undefined : current });
}

function change(changes: Partial<State>): void {
  states.record({ ...states.present, ...changes });
  drawAndSave();
}

/** Watching another game is not recorded as a step to undo. */
function watchGame(game: number): void {
  states.present = { ...states.present, game: String(game) };
  drawAndSave();
}

function undo(): void {
  states.undo();
  drawAndSave();
}

function redo(): void {
  states.redo();
  drawAndSave();
}

function reset(): void {
  change(start);
}

/** Goes to a link's state in one step, and says whether it could. A bad link gives the starting game. */
function open(saved: Saved): boolean {
  const show = (state: State): void => {
    states.endStep();
    states.record(state);
    states.endStep();
    draw();
  };
  try {
    show(saved.fragment === "" ? start : stateIn(saved.fragment));
    fragment = saved.fragment;
    if (saved.draft) show(draftIn(saved.draft));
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
  if (open({ fragment: pasted })) drawAndSave();
  else save({ fragment });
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
open(loadSaved());

addEventListener("hashchange", () => open(loadSaved()));
listenToKeyboard({ undo, redo, onLetter: (letter) => watch.onKey(letter), onLink: openPasted });
// A step ends when a slider is let go, a box is left, or a button has done its work.
for (const type of ["change", "focusout", "click"]) addEventListener(type, () => states.endStep());
