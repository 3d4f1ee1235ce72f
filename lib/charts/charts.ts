// What a notebook knows as `charts`.
export { bars } from "./bars";
export { box } from "./box";
export { cumulative } from "./cumulative";
export { heatmap } from "./heatmap";
export { histogram } from "./histogram";
export { band, line } from "./lines";
export { plotly } from "./any-figure";
export { scatter } from "./scatter";
export { PALETTE as palette } from "./theme";
