import type { Pattern, Runtime } from '../runtime.ts';
import { expect, fail, is, NoOverload, type Types } from '../values.ts';
import { overload } from './overload.ts';

/* CEL counts in code points, and JavaScript in UTF-16 units. */
const characters = (text: string) => Array.from(text);
const lengthOf = (text: string) => BigInt(characters(text).length);

function position(text: string, index: bigint): number {
  if (index < 0n || index > lengthOf(text)) fail(`index out of range: ${index}`);
  return characters(text).slice(0, Number(index)).join('').length;
}

const indexAt = (text: string, found: number) => (found < 0 ? -1n : lengthOf(text.slice(0, found)));

function substring(text: string, start: bigint, end: bigint): string {
  if (start > end) fail(`invalid substring range. start: ${start}, end: ${end}`);
  return text.slice(position(text, start), position(text, end));
}

/** At most `most` pieces, of which the last is the rest. A negative number means all. */
function atMost(pieces: string[], separator: string, most: bigint): string[] {
  if (most < 0n || most >= pieces.length) return pieces;
  const whole = Number(most) - 1;
  return most === 0n ? [] : [...pieces.slice(0, whole), pieces.slice(whole).join(separator)];
}

const split = (text: string, separator: string, most: bigint) =>
  atMost(separator ? text.split(separator) : characters(text), separator, most);

function join(list: Types['list'], separator: string, { meter }: Runtime): string {
  const texts = list.map((item) => expect('string', item));
  for (const text of texts) meter.spend((text.length + separator.length) / 10);
  return texts.join(separator);
}

/** The server tells a list's type by its first item. */
function ofTexts(list: Types['list'], call: string): Types['list'] {
  if (list.length > 0 && !is('string', list[0] ?? null)) throw new NoOverload(call);
  return list;
}

function replace(text: string, old: string, fresh: string, most: bigint, runtime: Runtime): string {
  const pieces = old ? text.split(old) : ['', ...characters(text), ''];
  return join(atMost(pieces, old, most < 0n ? most : most + 1n), fresh, runtime);
}

function compiled(source: string, runtime: Runtime): Pattern {
  runtime.meter.spend(source.length);
  const pattern = runtime.pattern(source);
  return 'error' in pattern ? fail(pattern.error) : pattern;
}

const matches = (text: string, source: string, runtime: Runtime) =>
  compiled(source, runtime).test(text, runtime.meter);
const findAll = (text: string, source: string, runtime: Runtime) =>
  compiled(source, runtime).findAll(text, runtime.meter);

export const STRINGS = [
  ...['size', '.size'].flatMap((name) => [
    overload(name, ['string'], lengthOf),
    overload(name, ['bytes'], ({ value }) => BigInt(value.length)),
  ]),
  overload('.contains', ['string', 'string'], (text, part) => text.includes(part)),
  overload('.startsWith', ['string', 'string'], (text, part) => text.startsWith(part)),
  overload('.endsWith', ['string', 'string'], (text, part) => text.endsWith(part)),
  overload(
    '.charAt',
    ['string', 'int'],
    (text, index) => characters(text.slice(position(text, index)))[0] ?? '',
  ),
  overload('.indexOf', ['string', 'string'], (text, part) => indexAt(text, text.indexOf(part))),
  overload('.indexOf', ['string', 'string', 'int'], (text, part, from) =>
    part && from >= lengthOf(text) ? -1n : indexAt(text, text.indexOf(part, position(text, from))),
  ),
  overload('.lastIndexOf', ['string', 'string'], (text, part) => indexAt(text, text.lastIndexOf(part))),
  overload('.lastIndexOf', ['string', 'string', 'int'], (text, part, from) =>
    part && from >= lengthOf(text) ? -1n : indexAt(text, text.lastIndexOf(part, position(text, from))),
  ),
  overload('.lowerAscii', ['string'], (text) => text.replaceAll(/[A-Z]+/g, (run) => run.toLowerCase())),
  overload('.upperAscii', ['string'], (text) => text.replaceAll(/[a-z]+/g, (run) => run.toUpperCase())),
  overload('.replace', ['string', 'string', 'string'], (text, old, fresh, runtime) =>
    replace(text, old, fresh, -1n, runtime),
  ),
  overload('.replace', ['string', 'string', 'string', 'int'], replace),
  overload('.split', ['string', 'string'], (text, separator) => split(text, separator, -1n)),
  overload('.split', ['string', 'string', 'int'], split),
  overload('.substring', ['string', 'int'], (text, start) => text.slice(position(text, start))),
  overload('.substring', ['string', 'int', 'int'], substring),
  overload('.trim', ['string'], (text) => text.trim()),
  overload('.join', ['list'], (list, runtime) => join(ofTexts(list, 'join(list)'), '', runtime)),
  overload('.join', ['list', 'string'], (list, separator, runtime) =>
    join(ofTexts(list, 'join(list, string)'), separator, runtime),
  ),
  overload('strings.quote', ['string'], (text) => JSON.stringify(text)),

  overload('matches', ['string', 'string'], matches),
  overload('.matches', ['string', 'string'], matches),
  overload('.find', ['string', 'string'], (text, source, runtime) => findAll(text, source, runtime)[0] ?? ''),
  overload('.findAll', ['string', 'string'], findAll),
  overload('.findAll', ['string', 'string', 'int'], (text, source, most, runtime) =>
    findAll(text, source, runtime).slice(0, most < 0n ? undefined : Number(most)),
  ),
];
