import { appendAt } from '../../value/collections.ts';
import { Undecided, type Runtime } from '../runtime.ts';
import { is, NoOverload, sizeOf, typeName, type Value } from '../values.ts';
import { CONVERSIONS } from './conversions.ts';
import { NAMED_FORMATS } from './formats.ts';
import { FORMAT } from './format-string.ts';
import { LISTS } from './lists.ts';
import { NETWORK } from './network.ts';
import type { Overload } from './overload.ts';
import { QUANTITIES } from './quantities.ts';
import { SEMVER } from './semver.ts';
import { STRINGS } from './strings.ts';
import { TIMES } from './times.ts';

/** Every function that may be called here. An expression that reaches another is reported as unchecked. */
const FUNCTIONS = new Map<string, Overload[]>();
for (const one of [
  CONVERSIONS,
  STRINGS,
  FORMAT,
  LISTS,
  TIMES,
  NETWORK,
  QUANTITIES,
  SEMVER,
  NAMED_FORMATS,
].flat())
  appendAt(FUNCTIONS, one.name, one);

export const isFunction = (name: string): boolean => FUNCTIONS.has(name);

const takes = ({ parameters }: Overload, args: Value[]) =>
  parameters.length === args.length &&
  parameters.every((type, at) => type === 'any' || is(type, args[at] ?? null));

export function call(name: string, args: Value[], runtime: Runtime): Value {
  const overloads = FUNCTIONS.get(name) ?? [];
  const chosen = overloads.find((candidate) => takes(candidate, args));
  if (chosen) {
    for (const argument of args) runtime.meter.spend(sizeOf(argument));
    return chosen.run(...args, runtime);
  }
  const shown = name.replace(/^\./, '');
  const signature = `${shown}(${args.map(typeName).join(', ')})`;
  if (!overloads.some(({ parameters }) => parameters.length === args.length))
    throw new Undecided(`\`${signature}\` is not known here`);
  // CEL's oldest functions say less.
  const isTerse =
    /^(?:contains|startsWith|endsWith|matches)$/.test(shown) ||
    (shown.startsWith('find') && is('string', args[1] ?? null));
  throw new NoOverload(isTerse ? undefined : shown === 'size' ? shown : signature);
}
