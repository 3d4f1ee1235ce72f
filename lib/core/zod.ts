// The parts of zod that settings use. The build bundles them into this one file (scripts/bundle-zod.js), since
// loading the whole package would add about 0.1 s to the start of every game and every thread.
export { array, boolean, enum, gte, int, literal, lte, number, positive, string, union } from "zod/mini";
export type { ZodMiniType } from "zod/mini";
