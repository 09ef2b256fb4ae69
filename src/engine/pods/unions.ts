import type { Field } from '../validation/field.ts';

/** The server's misspellings. */
const SPELLINGS: Record<string, string | undefined> = { downwardAPI: 'downwarAPI', cephfs: 'cephFS' };

/** The first of `names` that is set. The server blames each later one, and does not look inside it. */
export function chosenOf(
  holder: Field,
  names: readonly string[],
  noun: 'volume' | 'handler',
): string | undefined {
  const present = holder.keys();
  const [first, ...extra] = names.filter((name) => present.includes(name));
  for (const name of extra) {
    const field = holder.at(name);
    field
      .calledAs(holder, SPELLINGS[name] ?? name)
      .forbidden(`may not specify more than 1 ${noun} type`, holder.at(first ?? ''), field);
  }
  if (!first) holder.required(`must specify a ${noun} type`);
  return first;
}
