import { isObject, type Json, type JsonObject, type Scalar } from '../value/json.ts';
import type { Path } from '../value/path.ts';
import { resolvePlain } from './scalars.ts';

export type TextFormat = 'yaml' | 'json';

/** Takes each line, with the position that it belongs to. `path` is only valid during the call. */
type Emit = (line: string, path: Path) => void;

const encoder = new TextEncoder();

export const byteLength = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : encoder.encode(text).length;

const jsonScalar = (value: Scalar) => (typeof value === 'bigint' ? String(value) : JSON.stringify(value));
const isEmpty = (value: Json[] | JsonObject) =>
  (Array.isArray(value) ? value : Object.keys(value)).length === 0;

function exactJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(exactJson).join(',')}]`;
  if (!isObject(value)) return jsonScalar(value);
  return `{${Object.entries(value)
    .map(([key, child]) => `${JSON.stringify(key)}:${exactJson(child)}`)
    .join(',')}}`;
}

export function compactJson(value: Json): string {
  try {
    return JSON.stringify(value);
  } catch {
    // It refuses a bigint.
    return exactJson(value);
  }
}

function writeJson(
  value: Json,
  lead: string,
  indent: string,
  tail: string,
  path: (string | number)[],
  emit: Emit,
): void {
  if (typeof value !== 'object' || value === null || isEmpty(value))
    return emit(lead + compactJson(value) + tail, path);
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  emit(lead + open, path);
  entries.forEach(([step, child], index) => {
    const label = typeof step === 'string' ? `${JSON.stringify(step)}: ` : '';
    path.push(step);
    writeJson(child, `${indent}  ${label}`, `${indent}  `, index < entries.length - 1 ? ',' : '', path, emit);
    path.pop();
  });
  emit(indent + close + tail, path);
}

const UNPRINTABLE = /[^\n\t\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;
const UNSAFE_PLAIN = /^[\s,[\]{}#&*!|>'"%@`?:]|^-(?:\s|$)|^(?:---|\.\.\.)|^(?:<<|=)$|:\s|\s#|[\s:]$|[\n\t]/;
/** Other YAML readers take these for times, dates or numbers. */
const LOOKS_TYPED = /^[-+]?\d[\d_]*(?::\d\d?)+(?:\.\d*)?$|^\d{4}-\d\d?-\d\d?(?:$|[Tt ])/;
const LONGEST_SIMPLE_KEY = 1000;

/** Most texts are words, of which only the likes of `true` need quotes. */
const WORDS = /^[A-Za-z](?:[\w ./-]*\w)?$/;

function yamlString(text: string): string {
  if (WORDS.test(text) && resolvePlain(text) === text) return text;
  const isPlain =
    !UNSAFE_PLAIN.test(text) &&
    !LOOKS_TYPED.test(text) &&
    !UNPRINTABLE.test(text) &&
    resolvePlain(text) === text;
  if (isPlain) return text;
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

const suitsBlock = (text: string) =>
  text.includes('\n') && !/^\s|[ \t]\n|\n\n$|[ \t]$/.test(text) && !UNPRINTABLE.test(text);

/** `lead` is what the first line starts with: indentation, and the dashes of the items that open on it. */
function writeYaml(value: Json, lead: string, path: (string | number)[], emit: Emit): void {
  const indent = ' '.repeat(lead.length);
  if (Array.isArray(value) && value.length > 0) {
    return value.forEach((item, index) => {
      path.push(index);
      writeYaml(item, `${index === 0 ? lead : indent}- `, path, emit);
      path.pop();
    });
  }
  if (!isObject(value) || isEmpty(value)) return writeYamlLeaf(value, lead, indent || '  ', path, emit);
  Object.keys(value).forEach((key, index) => {
    const child = value[key] ?? null;
    path.push(key);
    const [start, name] = [index === 0 ? lead : indent, yamlString(key)];
    const isLong = name.length > LONGEST_SIMPLE_KEY;
    if (isLong) emit(`${start}? ${name}`, path);
    const label = isLong ? `${indent}:` : `${start}${name}:`;
    if (typeof child !== 'object' || child === null || isEmpty(child)) {
      writeYamlLeaf(child, `${label} `, `${indent}  `, path, emit);
    } else {
      emit(label, path);
      writeYaml(child, `${indent}  `, path, emit);
    }
    path.pop();
  });
}

function writeYamlLeaf(value: Json, lead: string, indent: string, path: Path, emit: Emit): void {
  if (typeof value !== 'string') return emit(lead + compactJson(value), path);
  if (!suitsBlock(value)) return emit(lead + yamlString(value), path);
  emit(lead + (value.endsWith('\n') ? '|' : '|-'), path);
  for (const line of value.replace(/\n$/, '').split('\n')) emit(line && indent + line, path);
}

export function writeLines(value: Json, format: TextFormat, emit: Emit): void {
  if (format === 'json') writeJson(value, '', '', '', [], emit);
  else writeYaml(value, '', [], emit);
}

function write(value: Json, format: TextFormat, onLine?: (path: Path) => void): string {
  const lines: string[] = [];
  writeLines(value, format, (line, path) => {
    lines.push(line);
    onLine?.(path);
  });
  return `${lines.join('\n')}\n`;
}

/** Text that kubectl reads back as the same value. */
export const formatDocument = (value: Json, format: TextFormat): string => write(value, format);

/** The same text, with the deepest position that each line belongs to. */
export function renderDocument(value: Json, format: TextFormat): { text: string; linePaths: Path[] } {
  const linePaths: Path[] = [];
  return { text: write(value, format, (path) => linePaths.push(path.slice())), linePaths };
}
