import { LIMITS, tooDeep } from '../value/limits.ts';
import { GoTokens } from './go-tokens.ts';

export type GoType =
  | { kind: 'named'; name: string }
  | { kind: 'pointer' | 'slice' | 'map'; of: GoType }
  | { kind: 'struct'; fields: GoField[] };

export interface GoField {
  /** Its key in JSON; absent if its own fields are inlined. */
  key?: string;
  type: GoType;
  omitEmpty: boolean;
  omitZero: boolean;
}

const NAME = /^[\p{L}_]/u;
const isFieldEnd = (token: string) => /^(?:[`"].|[\n;}]$|$)/su.test(token);

function readType(tokens: GoTokens, depth: number): GoType {
  if (depth > LIMITS.nesting) throw tooDeep();
  if (tokens.take('*')) return { kind: 'pointer', of: readType(tokens, depth + 1) };
  const isMap = tokens.take('map');
  if (tokens.take('[')) {
    tokens.skipUntilClosed('[', ']');
    const of = readType(tokens, depth + 1);
    return !isMap && of.kind === 'named' && of.name === 'byte'
      ? { kind: 'named', name: 'string' }
      : { kind: isMap ? 'map' : 'slice', of };
  }
  if (tokens.take('struct')) return { kind: 'struct', fields: readFields(tokens, depth + 1) };
  if (!NAME.test(tokens.peek())) throw tokens.unexpected('a type');
  const name = tokens.next();
  if (name === 'func') while (!isFieldEnd(tokens.peek())) tokens.next();
  if (name === 'interface' && tokens.take('{')) tokens.skipUntilClosed('{', '}');
  if (tokens.take('[')) tokens.skipUntilClosed('[', ']');
  return { kind: 'named', name: name === 'interface' ? 'any' : name };
}

function readField(tokens: GoTokens, depth: number): GoField[] {
  const isEmbedded = tokens.peek() === '*' || isFieldEnd(tokens.peek(1));
  if (!isEmbedded && !NAME.test(tokens.peek())) throw tokens.unexpected('a field’s name');
  const names = isEmbedded ? [] : [tokens.next()];
  while (tokens.take(',')) names.push(tokens.next());
  const type = readType(tokens, depth);
  const tag = /^[`"]./su.test(tokens.peek()) ? /\bjson:\\?"([^"\\]*)/.exec(tokens.next())?.[1] : undefined;
  if (!isFieldEnd(tokens.peek())) throw tokens.unexpected('a tag or the end of the line');
  const [key, ...options] = tag?.split(',') ?? [];
  const field = { type, omitEmpty: options.includes('omitempty'), omitZero: options.includes('omitzero') };
  if (tag === '-') return [];
  return isEmbedded
    ? [{ ...field, key: key || undefined }]
    : names.filter((name) => /^\p{Lu}/u.test(name)).map((name) => ({ ...field, key: key || name }));
}

function readFields(tokens: GoTokens, depth: number): GoField[] {
  const fields: GoField[] = [];
  tokens.expect('{');
  for (tokens.skipLineEnds(); !tokens.take('}'); tokens.skipLineEnds()) {
    if (tokens.peek() === '') throw tokens.unexpected('`}`');
    fields.push(...readField(tokens, depth));
  }
  return fields;
}

/** The type declarations in Go source. Functions, constants and imports are passed over. */
export function parseGoTypes(source: string): Map<string, GoType> {
  const tokens = new GoTokens(source.replaceAll(/^```\w*/gm, ''));
  const types = new Map<string, GoType>();
  const readDeclaration = () => {
    if (!NAME.test(tokens.peek())) throw tokens.unexpected('a type’s name');
    const name = tokens.next();
    if (tokens.peek() === '[' && NAME.test(tokens.peek(1)) && tokens.peek(2) !== ']' && tokens.take('['))
      tokens.skipUntilClosed('[', ']');
    tokens.take('=');
    types.set(name, readType(tokens, 0));
  };
  for (let token = tokens.next(); token !== ''; token = tokens.next()) {
    if (token === '{') tokens.skipUntilClosed('{', '}');
    if (token !== 'type') continue;
    if (!tokens.take('(')) readDeclaration();
    else for (tokens.skipLineEnds(); !tokens.take(')'); tokens.skipLineEnds()) readDeclaration();
  }
  return types;
}
