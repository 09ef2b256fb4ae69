// Only keys and comments have a colour. Monaco reads every line of a text in the background, which with its own grammar
// competes with typing long after a release is pasted.

export interface Token {
  startIndex: number;
  scopes: '' | 'type' | 'comment';
}

/** Outside a block scalar. Inside one, the state is the indent that ends it. */
export const NO_BLOCK = -1;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const LEAD = new RegExp(String.raw`^( *(?:- +)*)(?:(${QUOTED}|[^\s#"'{[](?:(?! #).)*?(?=:(?: |$))): *)?`);
const IN_FLOW = new RegExp(String.raw`(${QUOTED}|(?<=[{,] *)[\w$./-]+)(?=:)|${QUOTED}|(?<!\S)(#.*)`, 'g');
const IN_SCALAR = new RegExp(String.raw`^(?:${QUOTED})|(?<!\S)()(#.*)`, 'g');
const OPENS_BLOCK = /^[|>][+\d-]* *(?:#|$)/;

export function yamlTokens(line: string, block: number): { tokens: Token[]; block: number } {
  const tokens: Token[] = [{ startIndex: 0, scopes: '' }];
  const indent = line.search(/\S/);
  if (indent < 0 || (block !== NO_BLOCK && indent > block)) return { tokens, block };
  const mark = (scopes: Token['scopes'], startIndex: number, { length }: string) =>
    tokens.push({ startIndex, scopes }, { startIndex: startIndex + length, scopes: '' });
  const [{ length: valueAt } = '', { length: keyAt } = '', key] = LEAD.exec(line) ?? [];
  if (key) mark('type', keyAt, key);
  const value = line.slice(valueAt);
  const isFlow = /^[{[]/.test(value);
  for (const { 1: name, 2: comment, index } of isFlow || value.includes('#')
    ? value.matchAll(isFlow ? IN_FLOW : IN_SCALAR)
    : [])
    if (name || comment) mark(name ? 'type' : 'comment', valueAt + index, name || comment || '');
  return {
    tokens: tokens.filter(({ startIndex }, at) => startIndex < (tokens[at + 1]?.startIndex ?? line.length)),
    block: OPENS_BLOCK.test(value) ? (key ? keyAt : indent) : NO_BLOCK,
  };
}
