import type { Document } from 'yaml';
import type { Json } from '../value/json.ts';
import { countValues, LIMITS, tooLarge } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { composeValue } from './compose.ts';
import { byteLength } from './format.ts';
import { parseSyntax, type Syntax } from './syntax.ts';

export interface ReadOptions {
  maxBytes?: number;
}

/** One document. Its tree is built only when a position is asked for, if JSON.parse could read it. */
export interface Parsed {
  value: Json;
  /** Where the stretch of text that `tree` describes begins. */
  offset: number;
  isJson: boolean;
  tree(): { syntax: Syntax; document: Document.Parsed | undefined };
}

const MAYBE_BEYOND_DOUBLE = /[:,[]\s*-?(?:\d{16}|[\d.]+[eE])/;

function parseJson(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text) || MAYBE_BEYOND_DOUBLE.test(text)) return undefined;
  try {
    return JSON.parse(text) as Json;
  } catch {
    // It may still be YAML, whose parser also says where the fault is.
    return undefined;
  }
}

const isBlank = ({ contents }: Document.Parsed) => !contents || contents.range[0] === contents.range[1];

function parseStretch(text: string, offset: number, firstLine: number): Parsed[] {
  const json = parseJson(text);
  if (json !== undefined) {
    countValues(json);
    let syntax: Syntax | undefined;
    const tree = () => ({ syntax: (syntax ??= parseSyntax(text, firstLine)), document: syntax.documents[0] });
    return [{ value: json, offset, isJson: true, tree }];
  }
  const syntax = parseSyntax(text, firstLine);
  return syntax.documents
    .filter((document) => !isBlank(document))
    .map((document) => ({
      value: composeValue(document.contents, syntax),
      offset,
      isJson: /^\s*\[?\s*\{\s*"/.test(text),
      tree: () => ({ syntax, document }),
    }));
}

export function requireReadable(text: string, { maxBytes = LIMITS.paneBytes }: ReadOptions): void {
  if (text.length > maxBytes || (text.length * 3 > maxBytes && byteLength(text) > maxBytes))
    throw tooLarge(maxBytes);
  if (text.includes('\0')) {
    const message =
      'This looks like UTF-16, which `>` writes in Windows PowerShell. Save it as UTF-8: `| Out-File -Encoding utf8 FILE`.';
    throw new PatchError('encoding', message, { range: { line: 1, column: 1, endLine: 1, endColumn: 2 } });
  }
}

/** kubectl also reads JSON objects that follow one another with no `---` between them. */
const NEXT_JSON_OBJECT = /(?<=\}\r?\n(?:\r?\n){0,3})(?=\{)/;

export function parseText(written: string): Parsed[] {
  // A byte order mark gives way to nothing, and so counts toward the offset.
  const text = written.replace(/^\uFEFF/, '');
  let [offset, line] = [written.length - text.length, 1];
  const stretches = /^\s*\{/.test(text) ? text.split(NEXT_JSON_OBJECT) : [text];
  return stretches.flatMap((stretch) => {
    const parsed = parseStretch(stretch, offset, line);
    offset += stretch.length;
    if (stretches.length > 1) line += stretch.split('\n').length - 1;
    return parsed;
  });
}

/** The documents in a YAML or JSON text, read as kubectl reads them. */
export function parseDocuments(text: string, options: ReadOptions = {}): Json[] {
  requireReadable(text, options);
  return parseText(text).map(({ value }) => value);
}
