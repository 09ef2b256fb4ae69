import { isObject, REDACTED, type Json, type Sent } from '../../engine/internal.ts';
import type { ReportCache } from '../../report/cache.ts';
import { documentsIn, valuesOf } from '../../report/files.ts';
import { INPUTS, type Input } from '../../report/plan.ts';
import { questionWithStandIns } from '../../report/printed/secrets.ts';
import type { Question } from '../../report/printed/types.ts';

/** A shorter text is found in any sentence. */
const SHORTEST = 4;

function hiddenIn(real: Json | undefined, told: Json | undefined): string[] {
  if (real === told || real === null || real === undefined) return [];
  if (typeof real !== 'object') return [String(real)];
  const other = (key: string) =>
    isObject(told) || Array.isArray(told) ? (Reflect.get(told, key) as Json) : undefined;
  return Object.entries(real).flatMap(([key, value]) => hiddenIn(value, other(key)));
}

/** A value as a message may quote it: plain or in base64, escaped, or a line of it. */
const spellingsOf = (value: string): string[] =>
  [value, Buffer.from(value, 'base64').toString(), Buffer.from(value).toString('base64')].flatMap((text) => [
    text,
    JSON.stringify(text).slice(1, -1),
    ...text.split('\n').map((line) => line.trim()),
  ]);

/** A real server words its answers from real values, so they cannot come from stand-ins as all other words do. */
export class SecretValues {
  readonly #holders = new Set<string>();
  readonly #spellings: string[];

  constructor(cache: ReportCache, question: Question) {
    const harmless = questionWithStandIns(cache, question) ?? question;
    const valuesIn = (from: Question, input: Input) =>
      valuesOf(documentsIn(cache, [from[input] ?? []].flat()));
    const values = INPUTS.flatMap((input) => {
      const told = valuesIn(harmless, input);
      return valuesIn(question, input).flatMap((real, index) => {
        if (real !== told[index]) this.#holders.add(`${input} ${index}`);
        return hiddenIn(real, told[index]);
      });
    });
    this.#spellings = [...new Set(values.flatMap(spellingsOf))]
      .filter((text) => text.length >= SHORTEST)
      .toSorted((a, b) => b.length - a.length);
  }

  /** An answer about such an object may give any part of a value, in any form. */
  areHeldBy({ kind, sources }: Sent): boolean {
    const documents = Object.entries({ ...sources, patch: 0 });
    return kind === 'Secret' || documents.some(([input, index]) => this.#holders.has(`${input} ${index}`));
  }

  hideIn(text: string): string {
    return this.#spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
  }
}
