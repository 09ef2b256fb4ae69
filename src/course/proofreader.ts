import * as v from 'valibot';
import {
  isObject,
  nearestName,
  PatchError,
  type Json,
  type Path,
  type SourceDocument,
} from '../engine/internal.ts';
import type { Flaw } from './format.ts';

/** What is read of a valibot schema. */
interface Shape {
  type: string;
  wrapped?: Shape;
  item?: Shape;
  entries?: Record<string, Shape>;
}

export const quoted = (name: string) => `\`${name.slice(0, 60)}\``;
const lettersOf = (name: string) => name.split('').toSorted().join('');

/** Steps are counted from 1, as on the screen. */
export function placed(line: number | undefined, step: number | undefined, message: string): string {
  const place = [line && `line ${line}`, step !== undefined && `step ${step + 1}`].filter(Boolean).join(', ');
  return place ? `${place.replace(/^./, (first) => first.toUpperCase())}: ${message}` : message;
}

/** Holds a lesson's file against its format, and collects what is amiss but need not stop it. */
export class Proofreader {
  readonly flaws: Flaw[] = [];
  readonly #lines: string[];
  readonly #source: SourceDocument | undefined;

  constructor(text: string, source: SourceDocument | undefined) {
    this.#lines = text.replace(/^\uFEFF/, '').split('\n');
    this.#source = source;
  }

  lineOf(path: Path): number | undefined {
    return (
      this.#source?.keyRangeOf(path)?.line ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : undefined)
    );
  }

  #at(path: Path, message: string): string {
    const step = path[0] === 'steps' && typeof path[1] === 'number' ? path[1] : undefined;
    return placed(this.lineOf(path), step, message);
  }

  warn(path: Path, message: string): void {
    this.flaws.push({ tone: 'warning', message: this.#at(path, message) });
  }

  /** Whether `name` is one of the known. If not, it warns, with the likely spelling. */
  knows(path: Path, what: string, name: string, known: string[]): boolean {
    if (known.includes(name)) return true;
    const meant = nearestName(name, known) ?? known.find((other) => lettersOf(other) === lettersOf(name));
    const advice = meant ? `Did you mean ${quoted(meant)}?` : `Use one of ${known.map(quoted).join(', ')}.`;
    this.warn(path, `${quoted(name)} is no ${what}, and is ignored. ${advice}`);
    return false;
  }

  /** The list without its repeats, each of which it warns of. */
  distinct(path: Path, names: string[]): string[] {
    const seen = new Set<string>();
    names.forEach((name, index) => {
      if (seen.has(name)) this.warn([...path, index], `${quoted(name)} is listed twice, and counts once.`);
      seen.add(name);
    });
    return [...seen];
  }

  /** Leaves out unknown keys. Where a text is wanted, `Yes` and `409` are the words that were written. */
  tidy(shape: Shape, value: Json, path: Path): Json {
    const { wrapped, item, entries } = shape;
    if (wrapped) return value === null ? value : this.tidy(wrapped, value, path);
    if (Array.isArray(value))
      return item ? value.map((child, index) => this.tidy(item, child, [...path, index])) : value;
    if (!isObject(value))
      return shape.type === 'string' && typeof value !== 'string' ? (this.#wordAt(path) ?? value) : value;
    if (!entries) return value;
    const known = Object.keys(entries);
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, child]) => {
        const inner = this.knows([...path, key], 'key here', key, known) && entries[key];
        return inner ? [[key, this.tidy(inner, child, [...path, key])]] : [];
      }),
    );
  }

  #wordAt(path: Path): string | undefined {
    const range = this.#source?.rangeOf(path);
    const written = range && this.#lines[range.endLine - 1]?.slice(0, range.endColumn - 1);
    return written?.match(/(?<![\w.+~*-])[\w.+~-]+$/)?.[0];
  }

  /** Refuses a value that does not fit. A misspelt key may be why, so the warnings so far go with it. */
  require<S extends v.GenericSchema>(schema: S, value: unknown, base: Path): v.InferOutput<S> {
    const read = v.safeParse(schema, value, { abortEarly: true });
    if (read.success) return read.output;
    const [issue] = read.issues;
    const path = [...base, ...(issue.path ?? []).map(({ key }) => key as string | number)];
    const name = path.findLast((key) => typeof key === 'string');
    const problem = issue.input === undefined ? 'is missing' : `is not valid. ${issue.message.slice(0, 200)}`;
    const refusal = this.#at(path, `${name ? quoted(name) : 'The lesson'} ${problem}.`);
    const hints = issue.input === undefined ? this.flaws.slice(0, 2).map(({ message }) => message) : [];
    throw new PatchError('invalid-input', [refusal, ...hints].join(' '));
  }
}
