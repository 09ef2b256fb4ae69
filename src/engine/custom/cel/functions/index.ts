import { appendAt } from '../../../value/collections.ts';
import type { Runtime } from '../../engines.ts';
import { Undecided } from '../../meter.ts';
import { is, NoOverload, sizeOf, typeOf, type Value } from '../values.ts';
import { CONVERSIONS } from './conversions.ts';
import { NAMED_FORMATS } from './formats.ts';
import { LISTS } from './lists.ts';
import { NETWORK } from './network.ts';
import type { Overload } from './overload.ts';
import { QUANTITIES } from './quantities.ts';
import { SEMVER } from './semver.ts';
import { STRINGS } from './strings.ts';
import { TIMES } from './times.ts';

/** Every function that rules may call here. A rule that reaches another is reported as unchecked. */
const FUNCTIONS = new Map<string, Overload[]>();
for (const one of [CONVERSIONS, STRINGS, LISTS, TIMES, NETWORK, QUANTITIES, SEMVER, NAMED_FORMATS].flat())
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
  // The server has checked the rule's types, so only an int-or-string can be of the wrong one.
  const asTexts = args.map((argument) => (is('int', argument) ? '' : argument));
  if (overloads.some((candidate) => takes(candidate, asTexts))) throw new NoOverload();
  throw new Undecided(`\`${name.replace(/^\./, '')}(${args.map(typeOf).join(', ')})\` is not known here`);
}
