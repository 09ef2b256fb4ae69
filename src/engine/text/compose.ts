import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar as ScalarNode,
  type YAMLMap,
} from 'yaml';
import { isObject, setKey, type Json, type JsonObject, type Scalar } from '../value/json.ts';
import { LIMITS, tooDeep, tooManyValues } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { resolvePlain } from './scalars.ts';
import type { Syntax } from './syntax.ts';

const TYPED_TAG = /^tag:yaml\.org,2002:(?:int|float|bool|null)$/;

function scalarValue(node: ScalarNode): Scalar {
  const text = node.source ?? '';
  return (node.tag ? TYPED_TAG.test(node.tag) : node.type === 'PLAIN') ? resolvePlain(text) : text;
}

/** The JSON key that a YAML key becomes: `on` is "true" and `0644` is "420". */
export const keyText = (node: unknown): string | undefined =>
  isScalar(node) ? String(scalarValue(node)) : undefined;

const isMergeKey = (node: unknown) => isScalar(node) && node.type === 'PLAIN' && node.source === '<<';

/** The value of one document. Aliases share their anchor's value, and count as if they were copies. */
export function composeValue(root: ParsedNode | null, syntax: Syntax): Json {
  const anchors = new Map<string, { value: Json; size: number; height: number } | 'open'>();
  let [count, deepest] = [0, 0];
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
      count--;
      setKey(object, String(name), compose(value, depth));
    }
    return object;
  }

  function composeOwn(node: ParsedNode, depth: number): Json {
    if (isScalar(node)) {
      const value = scalarValue(node);
      if (Number.isNaN(value))
        throw fault(node, 'JSON has no infinity and no NaN. Put it in quotes if it is text.');
      return value;
    }
    if (depth >= LIMITS.nesting) throw tooDeep(place(node));
    deepest = Math.max(deepest, depth + 1);
    if (isMap(node)) return composeMap(node, depth + 1);
    return isSeq(node) ? node.items.map((item) => compose(item, depth + 1)) : null;
  }

  function compose(node: ParsedNode | null, depth: number): Json {
    if (!node) return null;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor)
        throw fault(
          node,
          `No anchor \`&${node.source}\` stands above this alias. If it is text, put it in quotes.`,
        );
      if (anchor === 'open') throw fault(node, `The anchor \`&${node.source}\` contains itself.`);
      if ((count += anchor.size) > LIMITS.expandedValues) throw tooManyValues('The aliases', place(node));
      if (depth + anchor.height > LIMITS.nesting) throw tooDeep(place(node));
      deepest = Math.max(deepest, depth + anchor.height);
      return anchor.value;
    }
    const [countBefore, deepestBefore] = [count++, deepest];
    if (!node.anchor) return composeOwn(node, depth);
    anchors.set(node.anchor, 'open');
    deepest = depth;
    const value = composeOwn(node, depth);
    anchors.set(node.anchor, { value, size: count - countBefore, height: deepest - depth });
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  return compose(root, 0);
}
