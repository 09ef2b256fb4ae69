import { LIMITS, tooDeep } from '../../value/limits.ts';
import type { GoField, GoFile, GoType } from './model.ts';
import { ANY } from './scalars.ts';
import { isName, unquote, type GoTokens } from './tokens.ts';

const isFieldEnd = (token: string) => /^(?:[`"].|[\n;}]$|$)/su.test(token);
const unmodelled = (name: string): GoType => ({ kind: 'opaque', name, why: 'unmodelled' });

/** Go stops reading a tag at its first fault, and ignores a name with a quote or a backslash in it. */
function readTag(tag: string): Pick<GoField, 'key' | 'options'> | 'skipped' {
  const pairs = [...tag.matchAll(/ *([^\s:"]+):("(?:[^"\\]|\\.)*")/gy)];
  const json = unquote(pairs.find(([, name]) => name === 'json')?.[2] ?? '""');
  const [key = '', ...options] = json.split(',');
  if (json === '-') return 'skipped';
  return { key: /^[\p{L}\p{Nd}!#$%&()*+\-./:;<=>?@[\]^_{|}~ ]+$/u.test(key) ? key : undefined, options };
}

/** Reads type expressions, as they stand in one file. */
export class TypeReader {
  readonly #tokens: GoTokens;
  readonly #file: GoFile;

  constructor(tokens: GoTokens, file: GoFile) {
    this.#tokens = tokens;
    this.#file = file;
  }

  type(depth = 0): GoType {
    const tokens = this.#tokens;
    if (depth > LIMITS.nesting) throw tooDeep();
    const inner = () => this.type(depth + 1);
    const innerUntil = (close: string) => {
      const type = inner();
      tokens.expect(close);
      return type;
    };
    if (tokens.take('*')) return { kind: 'pointer', of: inner() };
    if (tokens.take('(')) return innerUntil(')');
    if (tokens.take('struct')) return { kind: 'struct', fields: this.#fields(depth + 1) };
    if (tokens.take('map')) {
      tokens.expect('[');
      return { kind: 'map', key: innerUntil(']'), of: inner() };
    }
    if (tokens.peek() === '[') {
      const [size, of] = [tokens.bracketed().join(''), inner()];
      if (size === '') return { kind: 'slice', of };
      return /^\d+$/.test(size) ? { kind: 'array', of, length: Number(size) } : unmodelled(`[${size}]`);
    }
    if (tokens.take('interface'))
      return tokens.bracketed().join('').trim() === '' ? ANY : unmodelled('interface');
    if (['func', 'chan', '<'].includes(tokens.peek())) return this.#behaviour();
    if (!isName(tokens.peek())) throw tokens.unexpected('a type');
    const [name, typeArguments] = [tokens.next(), [] as GoType[]];
    if (tokens.take('[')) {
      do typeArguments.push(inner());
      while (tokens.take(','));
      tokens.expect(']');
    }
    return { kind: 'named', name, typeArguments, file: this.#file };
  }

  /** A function or a channel, which JSON has no form for. */
  #behaviour(): GoType {
    const tokens = this.#tokens;
    const name = tokens.peek() === 'func' ? 'func' : 'chan';
    while (!isFieldEnd(tokens.peek()) && !/^[\])]$/.test(tokens.peek()))
      if (/^[([{]$/.test(tokens.peek())) tokens.bracketed();
      else tokens.next();
    return unmodelled(name);
  }

  #field(depth: number): GoField[] {
    const tokens = this.#tokens;
    const first = tokens.peek(tokens.peek() === '*' ? 1 : 0);
    if (!isName(first)) throw tokens.unexpected('a field’s name');
    const afterName = tokens.peek(1) === '[' ? tokens.peekPastBrackets(1) : tokens.peek(1);
    const isSlice = tokens.peek(1) === '[' && tokens.peek(2) === ']';
    const isEmbedded = tokens.peek() === '*' || (isFieldEnd(afterName) && !isSlice);
    const names = isEmbedded ? [first.slice(first.indexOf('.') + 1)] : [tokens.next()];
    while (tokens.take(',')) names.push(tokens.next());
    const type = this.type(depth);
    const tag = readTag(/^[`"]./su.test(tokens.peek()) ? unquote(tokens.next()) : '');
    if (!isFieldEnd(tokens.peek())) throw tokens.unexpected('a tag or the end of the line');
    return tag === 'skipped' ? [] : names.map((name) => ({ name, isEmbedded, type, ...tag }));
  }

  #fields(depth: number): GoField[] {
    const tokens = this.#tokens;
    const fields: GoField[] = [];
    tokens.expect('{');
    for (tokens.skipLineEnds(); !tokens.take('}'); tokens.skipLineEnds()) {
      if (tokens.peek() === '') throw tokens.unexpected('`}`');
      fields.push(...this.#field(depth));
    }
    return fields;
  }
}
