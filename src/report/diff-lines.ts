import { formatDocument, isObject, valueAt, writeLines, type Json, type Path } from '../engine/internal.ts';
import type { Format } from './types.ts';

export interface Line {
  text: string;
  path: Path;
}

/** Stands in for a text of many lines. Both formats write it as `"\n"`. */
const HELD = '\n';
const WRITTEN_HELD = /"\\n"(,?)$/;

const hasBreaks = (value: Json): boolean =>
  typeof value === 'string'
    ? value.includes('\n')
    : typeof value === 'object' && value !== null && Object.values(value).some(hasBreaks);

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
  const lines: Line[] = [];
  if (value === undefined) return lines;
  const hasTexts = hasBreaks(value);
  writeLines(hasTexts ? withTextsHeld(value) : value, format, (line, at) => {
    const path = at.slice();
    const held = hasTexts && WRITTEN_HELD.exec(line);
    const whole = held && valueAt(value, path);
    if (!held || typeof whole !== 'string' || !whole.includes('\n')) lines.push({ text: line, path });
    else
      for (const text of spread(whole, line.slice(0, held.index), held[1] ?? '', format))
        lines.push({ text, path });
  });
  return lines;
}

/** The text of a document whose compared lines are at hand. Unless it has texts of many lines, they are its own. */
export const textOf = (value: Json, lines: readonly Line[], format: Format): string =>
  hasBreaks(value) ? formatDocument(value, format) : `${lines.map(({ text }) => text).join('\n')}\n`;
