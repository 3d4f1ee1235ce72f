// The parts of the board game that its commands use directly. index.ts does not export them, so they may change.
export { findWall } from "../../games/ladders/blocked";
export { dieWords } from "../../games/ladders/dice";
export { boardText } from "../../games/ladders/files/board-text";
export { RULE_NAMES } from "../../games/ladders/rules";
export { type SettingName, SETTINGS } from "../../games/ladders/settings";
export { isBare, jumpsLeftOut } from "../../games/ladders/source";
