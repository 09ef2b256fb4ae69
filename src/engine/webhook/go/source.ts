import type { Declaration, GoFile, GoSource } from './model.ts';
import { GoTokens, isName, unquote } from './tokens.ts';
import { TypeReader } from './type-syntax.ts';

/** One specification, or several in parentheses. */
function readEach(tokens: GoTokens, readOne: () => void): void {
  if (!tokens.take('(')) return readOne();
  for (tokens.skipLineEnds(); !tokens.take(')'); tokens.skipLineEnds()) readOne();
}

function readImport(tokens: GoTokens, { imports }: GoFile): void {
  const alias = isName(tokens.peek()) || tokens.peek() === '.' ? tokens.next() : undefined;
  if (!/^["`]./.test(tokens.peek())) throw tokens.unexpected('an import path');
  const path = unquote(tokens.next());
  imports.set(alias ?? path.slice(path.lastIndexOf('/') + 1), path);
}

function readDeclaration(tokens: GoTokens, file: GoFile): Declaration {
  if (!isName(tokens.peek())) throw tokens.unexpected('a type’s name');
  const name = tokens.next();
  // `[N]int` is an array, and `[T any]` a list of parameters.
  const isGeneric = tokens.peek() === '[' && isName(tokens.peek(1)) && /^[\p{L}_,~[]/u.test(tokens.peek(2));
  const inBrackets = isGeneric ? tokens.bracketed() : [];
  const parameters = inBrackets.filter((_, index) => index === 0 || inBrackets[index - 1] === ',');
  return { name, file, parameters, isAlias: tokens.take('='), type: new TypeReader(tokens, file).type() };
}

/** `Type.Method`, from what follows `func`. */
function readMethod(tokens: GoTokens): string {
  const receiver = tokens.bracketed().findLast(isName);
  return `${receiver}.${tokens.peek()}`;
}

/** The types in one or several Go files, pasted one after another, and the names of their methods. */
export function readGoSource(text: string): GoSource {
  const tokens = new GoTokens(text.replaceAll(/^```\w*/gm, ''));
  const source: GoSource = { declarations: [], methods: new Set() };
  let file: GoFile = { package: '', imports: new Map() };
  while (tokens.peek() !== '') {
    if (tokens.take('package')) file = { package: tokens.next(), imports: new Map() };
    else if (tokens.take('import')) readEach(tokens, () => readImport(tokens, file));
    else if (tokens.take('type'))
      readEach(tokens, () => source.declarations.push(readDeclaration(tokens, file)));
    else if (tokens.peek() === '{') tokens.bracketed();
    else if (tokens.next() === 'func' && tokens.peek() === '(')
      source.methods.add(`${file.package}.${readMethod(tokens)}`);
  }
  return source;
}
