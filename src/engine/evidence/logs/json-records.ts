import { parseJson } from '../../text/json.ts';
import { requireShallow } from '../../value/limits.ts';
import type { Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';

/** Nothing, if it is no JSON or is nested past the limit. */
export function readJson(text: string): Json | undefined {
  const value = parseJson(text);
  return value === undefined || attempt(() => requireShallow(value)) instanceof PatchError
    ? undefined
    : value;
}

/** The JSON values of a log: one to a line, after any prefix, or indented over many. What is cut off is skipped. */
export function* jsonRecords(text: string): Generator<Json> {
  let block: string[] | undefined;
  for (const line of text.split('\n')) {
    const bare = line.trimEnd();
    if (bare === '{' || bare === '[') block = [bare];
    else if (block && /^[}\]],?$/.test(bare)) {
      const value = readJson(`${block.join('\n')}${bare.charAt(0)}`);
      if (value !== undefined) yield value;
      block = undefined;
    } else if (block && !bare.startsWith('{')) block.push(bare);
    else {
      const value = readJson(bare) ?? readJson(bare.slice(bare.indexOf('{'), bare.lastIndexOf('}') + 1));
      if (value !== undefined) yield value;
    }
  }
}
