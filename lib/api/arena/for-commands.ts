// The small parts of the game that the arena's commands use. They load quickly, which keeps `--help` quick.
export { resultOf, roundsOf } from "../../games/arena/match";
export { type ArenaOptions, SETTING_KEYS } from "../../games/arena/settings";
export { BUILT_INS } from "../../games/arena/script";
