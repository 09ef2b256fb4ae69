import type { Json, Schema } from '../../../src/engine/internal.ts';
import { faultsIn } from '../../../src/engine/validation/field.ts';
import { checkRule, FORMATS, type Rule } from '../../../src/engine/validation/measured.ts';
import { includes, type Ask, type Cause } from './ask.ts';
import { KEY, sampleOf, type Slot } from './places.ts';

/** Between them, these tell every known format from the others and from its near relations. */
const TEXTS = [
  '-Bad text%',
  'x'.repeat(300),
  'one.two',
  'Mixed_Case',
  'example.com/name',
  '1st',
  'plain',
  '*',
  '*.example.com',
  'None',
  '192.0.2.1',
  '010.0.2.1',
  '192.0.2.1/24',
  '..',
];
const LONG_TEXT = 'x'.repeat(40_000);
const LIST_LENGTHS = [40, 300, 1100];
const MOST_CAUSES = 500;
const INT32 = 2 ** 31 - 1;

/** A value that breaks one part of a rule, and the server's answer to it. */
export interface Witness {
  part: 'unset' | 'empty' | 'low' | 'value';
  value: Json | undefined;
  causes: Cause[];
}

export interface Finding {
  slot: Slot;
  rule: Rule;
  witnesses: Witness[];
  /** The values that the server lists as supported, even where that is not the whole rule. */
  options?: string[];
  /** The server refuses values here in a way that no rule of the table can state. */
  isUnexplained: boolean;
}

/** The faults that a rule finds, in the server's words. */
function predict(rule: Rule, value: Json | undefined): string[] {
  const faults = faultsIn(value, (field) => checkRule(field, rule));
  return faults.map(({ type, value: shown, detail }) =>
    [type, JSON.stringify(shown), detail].filter(Boolean).join(': '),
  );
}

const explains = (rule: Rule, { value, causes }: Witness) =>
  predict(rule, value).sort().join('\n') ===
  [...new Set(causes.map(({ message }) => message))].sort().join('\n');

const placeOf = (field: string) => field.replaceAll('[0]', '[]').replace(/\[[^\]]+\]/g, '{}');

/** The first group of `pattern` in any of the messages. */
const quoted = (witnesses: Witness[], pattern: RegExp) =>
  witnesses
    .flatMap(({ causes }) => causes)
    .map(({ message }) => pattern.exec(message)?.[1])
    .find(Boolean);

function optionsIn(witnesses: Witness[]): string[] | undefined {
  const listed = quoted(witnesses, /^Unsupported value: .*?: supported values: (".*")$/);
  return listed ? (JSON.parse(`[${listed}]`) as string[]) : undefined;
}

type Probe = (value: Json, part?: Witness['part']) => Promise<Witness>;
type Guess = [rule: Rule | undefined, tried: Witness[]];

async function guessText(probe: Probe): Promise<Guess> {
  const tried = await Promise.all([...TEXTS, LONG_TEXT].map((text) => probe(text)));
  const oneOf = optionsIn(tried);
  const longest = Number(quoted(tried, /^Too long: may not be more than (\d+) /)) || undefined;
  const formats = Object.keys(FORMATS) as Rule['format'][];
  const candidates: Rule[] = [{ longest }, { oneOf }, ...formats.map((format) => ({ format, longest }))];
  return [candidates.find((rule) => tried.every((witness) => explains(rule, witness))), tried];
}

async function guessBounds(probe: Probe): Promise<Guess> {
  const tried = await Promise.all(
    [-INT32, INT32, -1, 1, 7, 100, 1000, 30_000, 86_400].map((number) =>
      probe(number, number < 0 ? 'low' : 'value'),
    ),
  );
  const inside = tried.find(({ causes }) => causes.length === 0)?.value;
  if (typeof inside !== 'number') return [undefined, tried];
  const boundTowards = async (end?: Witness): Promise<Rule['least']> => {
    const detail = end && quoted([end], /^Invalid value: -?\d+: (.*)$/);
    if (!detail) return undefined;
    const refuses = async (number: number) =>
      (await probe(number)).causes.some(({ message }) => message.endsWith(detail));
    // Zero may pass as "not set" outside the bounds.
    let [good, bad] = [inside, Number(end.value)];
    while (Math.abs(good - bad) > 1) {
      const middle = Math.trunc((good + bad) / 2);
      const isRefused = (await refuses(middle)) || (middle === 0 && (await refuses(Math.sign(good))));
      [good, bad] = isRefused ? [good, middle] : [middle, bad];
    }
    return [good, detail];
  };
  const rule = { least: await boundTowards(tried[0]), most: await boundTowards(tried[1]) };
  return [tried.every((witness) => explains(rule, witness)) ? rule : undefined, tried];
}

async function guessCount(answer: (value: Json) => Promise<Cause[]>, { items = {} }: Schema): Promise<Guess> {
  for (const length of LIST_LENGTHS) {
    const value = Array<Json>(length).fill(sampleOf(items));
    const all = await answer(value);
    const causes = all.filter(({ message }) => message.startsWith(`Too many: ${length}:`));
    const witness: Witness = { part: 'value', value, causes };
    const rule = { mostItems: Number(quoted([witness], /must have at most (\d+) item/)) };
    if (causes.length > 0) return [explains(rule, witness) ? rule : undefined, [witness]];
    // Some lists get a fault for each pair of like items, and the server takes minutes to write them all out.
    if (all.length > MOST_CAUSES) break;
  }
  return [{}, []];
}

/** The blanks that a decoded object can hold in the slot. */
function blanksOf({ schema, place }: Slot): [Witness['part'], Json | undefined][] {
  if (place === 'metadata.name' || schema.type === 'boolean' || schema.preserveUnknownFields) return [];
  const zero = schema.type === 'integer' ? 0 : schema.type === 'string' && !schema.format ? '' : undefined;
  const isField = schema.goPointer !== undefined;
  if (schema.properties && !schema.goPointer) return [];
  if (zero === undefined) return isField ? [['unset', undefined]] : [];
  if (schema.goPointer)
    return [
      ['unset', undefined],
      ['empty', zero],
    ];
  return schema.goOmitEmpty ? [['unset', undefined]] : [['empty', zero]];
}

/** Finds the rule of one slot, in an object that has nothing else. */
export async function infer(slot: Slot, ask: Ask): Promise<Finding> {
  const { schema, name } = slot;
  const answer = async (value: Json | undefined) => (await ask([[slot, value]])) ?? [];
  const isMetadata = slot.struct.place === 'metadata';
  const without = await answer(undefined);
  const probe: Probe = async (value, part = 'value') => {
    const isOwn = (cause: Cause) =>
      (value === 0 || !includes(without, cause)) &&
      (!isMetadata || placeOf(cause.field) === slot.place) &&
      (cause.message.includes(`: ${JSON.stringify(value)}:`) || cause.message.startsWith('Too '));
    return { part, value, causes: (await answer(value)).filter(isOwn) };
  };
  const guess = async (): Promise<Guess> => {
    if (schema.items) return guessCount(answer, schema);
    if (schema.type === 'integer') return guessBounds(probe);
    return schema.type === 'string' && !schema.format ? guessText(probe) : [{}, []];
  };
  const [guessed, tried] = await guess();
  const refused = tried.filter(({ causes }) => causes.length > 0);
  const names = new Set(refused.flatMap(({ causes }) => causes.map(({ field }) => placeOf(field))));
  const isExplained = guessed !== undefined && names.size <= 1;
  const rule: Rule = isExplained ? guessed : {};
  const witnesses = isExplained
    ? refused.filter(({ part }, index) => refused.findIndex((other) => other.part === part) === index)
    : [];

  const own = slot.place.replace('{key}', '{}');
  let blamed = names.size === 1 ? [...names][0] : undefined;
  const withSample = await answer(sampleOf(schema));
  for (const [part, value] of blanksOf(slot)) {
    const causes = (await answer(value)).filter(
      (cause) =>
        !includes(withSample, cause) &&
        (blamed ? placeOf(cause.field) === blamed : cause.field.toLowerCase().endsWith(name.toLowerCase())),
    );
    const witness = { part, value, causes };
    const blank = [true, quoted([witness], /^Required value: (.*)$/) ?? ''].find((option) =>
      explains({ ...rule, [part]: option }, witness),
    );
    if (!causes[0] || blank === undefined) continue;
    Object.assign(rule, { [part]: blank });
    blamed = placeOf(causes[0].field);
    witnesses.push(witness);
  }
  if (blamed && blamed !== own) rule.blames = blamed.replaceAll(`.${KEY}`, '{}');
  return { slot, rule, witnesses, options: optionsIn(tried), isUnexplained: !isExplained };
}
