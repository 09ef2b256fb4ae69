import { compareText } from '../value/go-text.ts';
import type { Json } from '../value/json.ts';
import { stringAt, valueAt } from '../value/path.ts';

export const isServed = (version: Json): boolean => valueAt(version, ['served']) !== false;
const isDeprecated = (version: Json) => valueAt(version, ['deprecated']) === true;
const nameOf = (version: Json) => stringAt(version, ['name']) ?? '';

/** Stable before beta before alpha, each with the highest numbers first; then other names, by the alphabet. */
function byPriority(a: string, b: string): number {
  const rank = (name: string) => {
    const [match, major = 0, stage = '', minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? [];
    return [match ? ['alpha', 'beta', ''].indexOf(stage) : -1, Number(major), Number(minor)];
  };
  const other = rank(b);
  return (
    rank(a)
      .map((part, at) => (other[at] ?? 0) - part)
      .find((order) => order !== 0) ?? compareText(a, b)
  );
}

/** The warning of a deprecated version: the CRD's own, or one that names the best version that is left. */
export function deprecationOf(
  version: Json,
  versions: Json[],
  group: string,
  kind: string,
): string | undefined {
  if (!isDeprecated(version) || !isServed(version)) return undefined;
  const name = nameOf(version);
  const [best] = versions
    .filter((other) => isServed(other) && !isDeprecated(other))
    .map(nameOf)
    .sort(byPriority);
  const advice = best && byPriority(best, name) < 0 ? `; use ${group}/${best} ${kind}` : '';
  return stringAt(version, ['deprecationWarning']) ?? `${group}/${name} ${kind} is deprecated${advice}`;
}
