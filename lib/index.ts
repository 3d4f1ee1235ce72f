// What a notebook imports. Whatever is exported here is promised for ever.
export { InputError } from "./core/errors";
export type { Row } from "./core/rows";
export type { DifferenceRow } from "./study/difference";
export type { Measure, Measures } from "./study/measures";
export type { RunOptions } from "./api/running";
export * as ladders from "./api/ladders";
export * as pandemic from "./api/pandemic";
export * as experiments from "./api/experiments";
export * as charts from "./charts/charts";
export type { Figure } from "./charts/figure";
export type { Picture } from "./charts/picture";
export * as format from "./api/format";
export * as stats from "./api/stats";
export { frame, toRows } from "./notebook/frames/frame";
export { conclude, say } from "./notebook/say";
export { show } from "./notebook/show";
export * as arena from "./api/arena";
