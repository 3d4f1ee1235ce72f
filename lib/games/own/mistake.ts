/** A fault in a game's definition, whose message already names the member. */
export class Mistake extends Error {}

/** A wrong call of `chance`. Its message goes after the name of the member that made the call. */
export class BadDraw extends Error {}
