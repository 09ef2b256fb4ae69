/** A fault of the user's, said in one line. */
export class UsageError extends Error {}
