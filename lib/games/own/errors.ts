/** A fault in one of a definition's functions. Its message begins with that function's name. */
export class DefinitionError extends Error {}

/** A wrong call of `chance`. Its message goes after the name of the function that made the call. */
export class DrawError extends Error {}
