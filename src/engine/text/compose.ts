import {
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar as ScalarNode,
  type YAMLMap,
} from 'yaml';
import { isObject, setKey, type Json, type JsonObject, type Scalar } from '../value/json.ts';
import { Expansion, LIMITS, tooDeep } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { bytesOfBase64, textOfBytes } from './base64.ts';
import { objectionTo } from './dialect.ts';
import { resolvePlain } from './scalars.ts';
import type { Syntax } from './syntax.ts';

const TYPED_TAGS = new Map<string, (value: Scalar) => boolean>([
  ['int', (value) => typeof value === 'bigint' || Number.isInteger(value)],
  ['float', (value) => typeof value === 'bigint' || typeof value === 'number'],
  ['bool', (value) => typeof value === 'boolean'],
  ['null', (value) => value === null],
]);

/** Nothing if the text is not what its tag says. */
function scalarValue({ source = '', tag, type }: ScalarNode): Scalar | undefined {
  if (!tag) return type === 'PLAIN' ? resolvePlain(source) : source;
  const name = tag.replace('tag:yaml.org,2002:', '');
  if (name === 'binary') {
    const bytes = bytesOfBase64(source);
    return bytes && textOfBytes(bytes);
  }
  const fits = TYPED_TAGS.get(name);
  if (!fits) return source;
  const value = resolvePlain(source);
  return fits(value) ? value : undefined;
}

/** The value of a quoted text with a `\'`, which YAML 1.2 leaves as it is. */
function withEscapedQuotes({ type, source, range }: ScalarNode.Parsed, text: string): string | undefined {
  if (type !== 'QUOTE_DOUBLE' || !source.includes("\\'")) return undefined;
  const written = text.slice(range[0], range[1]).replace(/\\(')|(\\[^])/g, '$1$2');
  return CST.resolveAsScalar({ type: 'double-quoted-scalar', offset: 0, indent: 0, source: written }).value;
}

/** The JSON key that a YAML key becomes: `on` is "true" and `0644` is "420". */
export const keyText = (node: unknown): string | undefined =>
  isScalar(node) ? String(scalarValue(node)) : undefined;

const isMergeKey = (node: unknown) => isScalar(node) && node.type === 'PLAIN' && node.source === '<<';

interface Composed {
  value: Json;
  expansion: number;
  /** The first thing in it that is sound YAML, and that kubectl refuses. */
  objection?: PatchError;
}

/** The value of one document. Aliases share their anchor's value, and count as if they were copies. */
export function composeValue(root: ParsedNode | null, syntax: Syntax): Composed {
  // An anchor has no value while its own node is being read.
  const anchors = new Map<string, Json | undefined>();
  const copies = new Expansion('The aliases');
  let [objection, brackets]: [PatchError | undefined, number] = [undefined, 0];
  const place = (node: ParsedNode) => syntax.rangeOf(node.range[0], node.range[1]);
  const fault = (node: ParsedNode, message: string) =>
    new PatchError('syntax', message, { range: place(node) });

  function composeMap(node: YAMLMap.Parsed, depth: number): JsonObject {
    const object: JsonObject = {};
    for (const { key, value } of node.items) {
      if (isMergeKey(key)) {
        const merged = compose(value, depth - 1);
        for (const source of Array.isArray(merged) ? merged.toReversed() : [merged]) {
          if (!isObject(source))
            throw fault(key, '`<<` merges a map or a list of maps, and this is neither.');
          for (const [name, child] of Object.entries(source)) setKey(object, name, child);
        }
        continue;
      }
      const name = compose(key, depth);
      if (typeof name === 'object')
        throw fault(key ?? node, 'A key must be text or a number. Put it in quotes.');
      const range = node.flow && value ? place(key) : undefined;
      if (range && range.line < range.endLine)
        throw fault(
          key,
          'A key cannot go on over two lines. If this is a `//` comment, start it with `#` instead.',
        );
      setKey(object, String(name), compose(value, depth));
    }
    return object;
  }

  function composeOwn(node: ParsedNode, depth: number): Json {
    if (isScalar(node)) {
      const value = withEscapedQuotes(node, syntax.text) ?? scalarValue(node);
      if (value === undefined)
        throw fault(node, `This is not what its tag \`!!${node.tag?.split(':').at(-1)}\` says.`);
      if (Number.isNaN(value))
        throw fault(node, 'JSON has no infinity and no NaN. Put it in quotes if it is text.');
      const why = objectionTo(syntax.text.slice(node.range[0], node.range[1]), brackets > 0);
      if (why) objection ??= fault(node, why);
      return value;
    }
    if (depth >= LIMITS.nesting) throw tooDeep(place(node));
    if (!isMap(node) && !isSeq(node)) return null;
    brackets += Number(Boolean(node.flow));
    const value = isMap(node)
      ? composeMap(node, depth + 1)
      : node.items.map((item) => compose(item, depth + 1));
    brackets -= Number(Boolean(node.flow));
    return value;
  }

  function compose(node: ParsedNode | null, depth: number): Json {
    if (!node) return null;
    if (!isAlias(node)) {
      if (node.anchor) anchors.set(node.anchor, undefined);
      const value = composeOwn(node, depth);
      if (node.anchor) anchors.set(node.anchor, value);
      return value;
    }
    if (!anchors.has(node.source))
      throw fault(
        node,
        'A `*` starts an alias, and no anchor of this name stands above it. If it is text, put it in quotes.',
      );
    const value = anchors.get(node.source);
    if (value === undefined) throw fault(node, 'The anchor of this alias contains itself.');
    copies.add(value, depth, place(node));
    return value;
  }

  const value = compose(root, 0);
  if (copies.bytes > 0) new Expansion('The aliases').add(value);
  return { value, expansion: copies.bytes, objection };
}
