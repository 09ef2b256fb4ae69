import { isObject, renderDocument, valueAt, type Json, type Path } from '../engine/internal.ts';
import type { Format } from './types.ts';

export interface Line {
  text: string;
  path: Path;
}

/** Stands in for a text of many lines. Both formats write it as `"\n"`. */
const HELD = '\n';
const WRITTEN_HELD = /"\\n"(,?)$/;

function withTextsHeld(value: Json): Json {
  if (typeof value === 'string') return value.includes('\n') ? HELD : value;
  if (Array.isArray(value)) return value.map(withTextsHeld);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withTextsHeld(child)]));
}

/** An editor would take these for line breaks, or draw nothing. */
const UNSEEN = /(?!\t)[\p{Cc}\u2028\u2029]/gu;

const shown = (character: string) =>
  character === '\r' ? '␍' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A literal block in YAML, and a string for each line in JSON. */
function spread(text: string, lead: string, tail: string, format: Format): string[] {
  const opening = /^(?: |- )*/.exec(lead)?.[0] ?? '';
  const indent = ' '.repeat(opening.length + (opening === lead && lead.endsWith('- ') ? 0 : 2));
  if (format === 'json') {
    const parts = text.split(/(?<=\n)/).map((part) => JSON.stringify(part).replaceAll(UNSEEN, shown));
    const lines = parts.map((part, index) => indent + part + (index === parts.length - 1 ? tail : ''));
    return opening === lead ? lines : [lead.trimEnd(), ...lines];
  }
  const lines = text.replace(/\n$/, '').split('\n');
  return [
    lead + (text.endsWith('\n') ? '|' : '|-'),
    ...lines.map((line) => line && indent + line.replaceAll(UNSEEN, shown)),
  ];
}

/** A document as a diff compares it. It is for reading only: every text has its own lines, however it must be written. */
export function comparedLines(value: Json | undefined, format: Format): Line[] {
  if (value === undefined) return [];
  const { text, linePaths } = renderDocument(withTextsHeld(value), format);
  const written = text.split('\n');
  return linePaths.flatMap((path, index) => {
    const line = written[index] ?? '';
    const held = WRITTEN_HELD.exec(line);
    const whole = held && valueAt(value, path);
    if (!held || typeof whole !== 'string' || !whole.includes('\n')) return { text: line, path };
    return spread(whole, line.slice(0, held.index), held[1] ?? '', format).map((part) => ({
      text: part,
      path,
    }));
  });
}
