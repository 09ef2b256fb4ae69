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

/** The keys of a flow collection, and a comment, in what follows a line's own key. */
function matchesIn(value: string): Iterable<RegExpExecArray> {
  if (/^[{[]/.test(value)) return value.matchAll(IN_FLOW);
  return value.includes('#') ? value.matchAll(IN_SCALAR) : [];
}

export function yamlTokens(line: string, block: number): { tokens: Token[]; block: number } {
  const tokens: Token[] = [{ startIndex: 0, scopes: '' }];
  const indent = line.search(/\S/);
  if (indent < 0 || (block !== NO_BLOCK && indent > block)) return { tokens, block };
  const mark = (scopes: Token['scopes'], startIndex: number, { length }: string) =>
    tokens.push({ startIndex, scopes }, { startIndex: startIndex + length, scopes: '' });
  const [lead = '', beforeKey = '', key] = LEAD.exec(line) ?? [];
  if (key) mark('type', beforeKey.length, key);
  const value = line.slice(lead.length);
  for (const { 1: name, 2: comment, index } of matchesIn(value)) {
    if (name) mark('type', lead.length + index, name);
    if (comment) mark('comment', lead.length + index, comment);
  }
  const blockIndent = key ? beforeKey.length : indent;
  return {
    tokens: tokens.filter(({ startIndex }, at) => startIndex < (tokens[at + 1]?.startIndex ?? line.length)),
    block: OPENS_BLOCK.test(value) ? blockIndent : NO_BLOCK,
  };
}
