import type { KindName } from '../schema/model.ts';
import { jsonEqual } from '../value/json.ts';
import { Pass } from './pass.ts';
import { Placeholders } from './placeholders.ts';
import { countSigns, isSecretKind } from './signs.ts';
import { stretchesOf, type Redaction } from './stretches.ts';

/**
 * The texts of one screen as they may be shared; nothing if no Secret is in play. `kinds` are those given
 * to fragments. `prose` cleans the screen's other words: names, Go source, a lesson's sentences.
 */
export function hideSecrets(
  texts: readonly string[],
  kinds: readonly string[] = [],
): (Redaction & { prose(text: string): string }) | undefined {
  const isNamed = kinds.some(isSecretKind);
  if (!isNamed && !texts.some((text) => countSigns(text) > 0)) return undefined;
  const placeholders = new Placeholders('redacted');
  const read = texts.map((text) => ({ text, stretches: stretchesOf(text) }));
  const run = () =>
    read.map(({ text, stretches }) => {
      const pass = new Pass(placeholders);
      return { pass, written: pass.text(text, stretches) };
    });
  // The first run learns the values, so that the second finds their copies wherever those stand.
  const isInPlay = run().some(({ pass }) => pass.metSecret);
  if (!isNamed && !isInPlay) return undefined;
  const results = run();
  return {
    texts: results.map(({ written }) => written),
    replacements: results.flatMap(({ pass }, text) => pass.replacements.map((each) => ({ ...each, text }))),
    values: placeholders.count,
    prose: (text) => placeholders.withoutCopies(text),
  };
}

/** The texts of one screen with each Secret value replaced, wherever it is repeated. Equal values stay equal. */
export function redactSecrets(
  texts: readonly string[],
  { kind }: { kind?: KindName } = {},
): { texts: string[]; count: number } {
  const hidden = hideSecrets(texts, kind ? [kind.kind] : []);
  if (!hidden || jsonEqual(hidden.texts, [...texts])) return { texts: [...texts], count: 0 };
  const leftOut = hidden.replacements.filter(({ what }) => what === 'unreadable').length;
  return { texts: hidden.texts, count: Math.max(1, hidden.values + leftOut) };
}
