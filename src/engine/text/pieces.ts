/** Whole lines of a text that can be read on their own. */
export interface Piece {
  text: string;
  offset: number;
  /** Counted from 1. */
  line: number;
  /** How many line breaks it has. */
  breaks: number;
}

function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function cutAt({ text, offset, line }: Omit<Piece, 'breaks'>, starts: number[]): Piece[] {
  let next = line;
  return [0, ...starts].map((start, index) => {
    const own = text.slice(start, starts[index]);
    const piece = { text: own, offset: offset + start, line: next, breaks: countBreaks(own) };
    next += piece.breaks;
    return piece;
  });
}

/** A lone CR ends a line too. */
export const withLineFeeds = (text: string): string =>
  text.includes('\r') ? text.replaceAll(/\r(?!\n)/g, '\n') : text;

/** The indentation that all lines share, as a paste from a chat or a web page has. */
export function marginOf(text: string): string {
  const margin = /^[ \t]*(?=[^\s#]|\uFEFF)/m.exec(text)?.[0] ?? '';
  return margin && new RegExp(`^(?!${margin})[ \\t]*[^\\s#]`, 'm').test(text) ? '' : margin;
}

const endsOf = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);

/**
 * Where a sticky pattern matches at the start of a line that is indented no further than `margin`.
 * Few lines are, so this takes a fraction of the time of a search with `^`.
 */
export function* atMargin(text: string, pattern: RegExp, margin = ''): Generator<RegExpExecArray> {
  let start = 0;
  do {
    if (text[start + margin.length] !== ' ' || text[start] === '\uFEFF') {
      pattern.lastIndex = start;
      const match = pattern.exec(text);
      if (match) yield match;
    }
    start = text.indexOf('\n', start) + 1;
  } while (start > 0);
}

const NEXT_DOCUMENT = /(?<=\n)---(?:\s|$)/y;
/** kubectl also reads JSON objects that follow one another with no `---` between them. */
const NEXT_JSON_OBJECT = /\}[ \r\n]*\n(?=\{)/g;

/** A stream's documents. One that begins with a `%` directive stays whole, since that belongs to what follows. */
export function splitStream(text: string, offset: number): Piece[] {
  const hasDirective = text.startsWith('%') || text.includes('\n%');
  const starts = hasDirective ? [] : Array.from(atMargin(text, NEXT_DOCUMENT), ({ index }) => index);
  return cutAt({ text, offset, line: 1 }, starts).flatMap((piece) =>
    /^\s*\{/.test(piece.text) ? cutAt(piece, endsOf(piece.text, NEXT_JSON_OBJECT)) : piece,
  );
}

/** A document cut at the entries of its `items`. */
export interface SplitList {
  /** The rest of the document, with `items` empty. */
  envelope: string;
  items: Piece[];
  /** A YAML item keeps its dash, and so reads as a list of one. */
  isYaml: boolean;
}

function firstAfter(text: string, from: number, pattern: string): number | undefined {
  const search = new RegExp(pattern, 'g');
  search.lastIndex = from;
  return search.exec(text)?.index;
}

function cutItems(document: Piece, start: number, end: number, nextItem: RegExp): Piece[] {
  const { text, offset, line } = document;
  const body = {
    text: text.slice(start, end),
    offset: offset + start,
    line: line + countBreaks(text.slice(0, start)),
  };
  return cutAt(body, endsOf(body.text, nextItem));
}

function splitYamlList(document: Piece): SplitList | undefined {
  const { text } = document;
  const opening = /\nitems: *\r?\n(?=( *)- )/.exec(text);
  // One item may use another's anchor.
  if (!opening || /[:-] &[\w-]+\s/.test(text)) return undefined;
  const start = opening.index + opening[0].length;
  const end = (firstAfter(text, start, '\\n[A-Za-z]') ?? text.length - 1) + 1;
  return {
    envelope: `${text.slice(0, opening.index)}\nitems: []\n${text.slice(end)}`,
    items: cutItems(document, start, end, new RegExp(`\\n(?=${opening[1]}- )`, 'g')),
    isYaml: true,
  };
}

function splitJsonList(document: Piece): SplitList | undefined {
  const { text } = document;
  const outer = /^\s*\{\r?\n([ \t]+)"/.exec(text)?.[1];
  const opening = outer && new RegExp(`\\n${outer}"items": *\\[\\r?\\n(?=([ \\t]+)\\{)`).exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const end = firstAfter(text, start, `\\n${outer}\\]`);
  if (end === undefined) return undefined;
  const items = cutItems(document, start, end, new RegExp(`\\},\\r?\\n(?=${opening[1]}\\{)`, 'g'));
  const withoutComma = (item: Piece) => ({ ...item, text: item.text.slice(0, item.text.lastIndexOf(',')) });
  return {
    envelope: text.slice(0, start) + text.slice(end),
    items: items.map((item, index) => (index < items.length - 1 ? withoutComma(item) : item)),
    isYaml: false,
  };
}

/** It goes by indentation, as kubectl prints it, so that a half-typed item leaves the others where they are. */
export const splitList = (document: Piece): SplitList | undefined =>
  splitJsonList(document) ?? splitYamlList(document);
