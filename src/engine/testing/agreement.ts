import { runTimeline } from '../index.ts';
import { differencesBetween } from './comparison.ts';
import { tokenizer } from './tokens.ts';

/** One object, with tokens for its times, uids and allocated values. */
export const masked = (object) => tokenizer()(object);

/** A timeline's answers, in which a value that the server made up has the same token from step to step. */
export function comparable(answers) {
  const tokenized = tokenizer();
  return answers.map(({ code, message, invalid, warnings, patch, object }) => ({
    code,
    message,
    invalid,
    warnings,
    object: tokenized(object),
    patch: patch && tokenized(patch),
  }));
}

/** Where the engine first departs from what a server answered, if it does. */
export function firstDisagreement(timeline, answers) {
  const predictions = comparable(
    // A sender's own warnings are not the server's.
    runTimeline(timeline).map((result) => ({ ...result, warnings: result.exchanges.at(-1)?.warnings })),
  );
  for (const [index, answer] of comparable(answers).entries()) {
    const differences = differencesBetween(predictions[index], answer);
    if (differences.length > 0) return { step: index + 1, code: answer.code, differences };
  }
  return undefined;
}
