// The paths that people write in `jqPathExpressions`: fields, `[]`, indexes, pipes and `select`.
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { valueAt, type Path } from '../../value/path.ts';

interface Found {
  path: Path;
  value: Json;
}

/** Gives nothing where jq would fail, as it does when it iterates over null. */
type Filter = (input: Found) => Found[] | undefined;
type Test = (input: Found) => boolean;

const TOKEN = /\s*("(?:[^"\\]|\\.)*"|\.?[a-z_]\w*|-?\d+|[=!]=|\.\.|\S)/gi;
const TEXT_TESTS = new Map<string, (text: string, part: string) => boolean>([
  ['startswith', (text, part) => text.startsWith(part)],
  ['endswith', (text, part) => text.endsWith(part)],
  ['contains', (text, part) => text.includes(part)],
]);

const step =
  (key: string | number): Filter =>
  ({ path, value }) => {
    const fits = value === null || (typeof key === 'string' ? isObject(value) : Array.isArray(value));
    const own = typeof key === 'number' && key < 0 && Array.isArray(value) ? key + value.length : key;
    return fits ? [{ path: [...path, own], value: valueAt(value, [own]) ?? null }] : undefined;
  };

const iterate: Filter = ({ path, value }) => {
  const entries = Array.isArray(value)
    ? [...value.entries()]
    : isObject(value)
      ? Object.entries(value)
      : undefined;
  return entries?.map(([key, child]) => ({ path: [...path, key], value: child }));
};

const all = (results: (Found[] | undefined)[]) =>
  results.every((result) => result !== undefined) ? results.flat() : undefined;

const piped =
  (filters: Filter[]): Filter =>
  (input) =>
    filters.reduce<Found[] | undefined>((found, filter) => found && all(found.map(filter)), [input]);

class Parser {
  readonly #tokens: string[];
  #at = 0;

  constructor(text: string) {
    this.#tokens = Array.from(text.matchAll(TOKEN), ([, token = '']) => token);
  }

  get isDone(): boolean {
    return this.#at >= this.#tokens.length;
  }

  #peek(ahead = 0): string {
    return this.#tokens[this.#at + ahead] ?? '';
  }

  #take(token: string): boolean {
    const isNext = this.#peek() === token;
    if (isNext) this.#at++;
    return isNext;
  }

  #closed<T>(inside: T, token: string): T {
    if (!this.#take(token)) throw new SyntaxError(`Expected ${token}`);
    return inside;
  }

  #literal(): Json {
    return JSON.parse(this.#tokens[this.#at++] ?? '') as Json;
  }

  #key(): string | number {
    const key = this.#literal();
    if (typeof key !== 'string' && typeof key !== 'number') throw new SyntaxError('Expected a key');
    return key;
  }

  #step(): Filter | undefined {
    const token = this.#peek();
    if (/^\.\w/.test(token)) return this.#take(token) ? step(token.slice(1)) : undefined;
    if (this.#take('.')) return this.#peek().startsWith('"') ? step(this.#key()) : (input) => [input];
    if (!this.#take('[')) return undefined;
    return this.#take(']') ? iterate : this.#closed(step(this.#key()), ']');
  }

  #path(): Filter {
    if (!this.#peek().startsWith('.')) throw new SyntaxError('Expected a path');
    const steps: Filter[] = [];
    for (let next = this.#step(); next; next = this.#step()) {
      const filter = next;
      steps.push(this.#take('?') ? (input) => filter(input) ?? [] : filter);
    }
    return piped(steps);
  }

  #comparison(): Test {
    if (this.#take('(')) return this.#closed(this.#condition(), ')');
    const path = this.#path();
    const some =
      (holds: (value: Json) => boolean): Test =>
      (input) =>
        (path(input) ?? []).some(({ value }) => holds(value));
    const operator = this.#peek();
    if (this.#take('==') || this.#take('!=')) {
      const literal = this.#literal();
      return some((value) => jsonEqual(value, literal) === (operator === '=='));
    }
    const textTest = operator === '|' && this.#peek(2) === '(' ? TEXT_TESTS.get(this.#peek(1)) : undefined;
    if (!textTest) return some((value) => value !== null && value !== false);
    this.#at += 3;
    const part = this.#closed(this.#literal(), ')');
    return some((value) => typeof value === 'string' && typeof part === 'string' && textTest(value, part));
  }

  #separated<T>(separator: string, read: () => T): T[] {
    const parts = [read()];
    while (this.#take(separator)) parts.push(read());
    return parts;
  }

  #condition(): Test {
    const choices = this.#separated('or', () => this.#separated('and', () => this.#comparison()));
    return (input) => choices.some((tests) => tests.every((test) => test(input)));
  }

  #term(): Filter {
    if (!this.#take('select')) return this.#path();
    const test = this.#closed(this.#closed(this, '(').#condition(), ')');
    const rest = this.#peek().startsWith('.') ? this.#path() : piped([]);
    return (input) => (test(input) ? rest(input) : []);
  }

  pipeline(): Filter {
    const stages = this.#separated('|', () => this.#separated(',', () => this.#term()));
    return piped(stages.map((terms) => (input) => all(terms.map((term) => term(input)))));
  }
}

/** Finds the paths that an expression names in a document. There is none for an expression beyond this subset. */
export function compileJqPath(expression: string): ((document: Json) => Path[]) | undefined {
  try {
    const parser = new Parser(expression);
    const filter = parser.pipeline();
    return parser.isDone ? (value) => (filter({ path: [], value }) ?? []).map(({ path }) => path) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
