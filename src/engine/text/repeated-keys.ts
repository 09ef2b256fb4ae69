import type { ParsedNode } from 'yaml';
import type { Path } from '../value/path.ts';
import type { ReadOptions } from './parse.ts';
import { childrenOf } from './positions.ts';
import { locateDocuments } from './documents.ts';

function repeatedIn(node: ParsedNode | null, path: Path): Path[] {
  const seen = new Set<string | number>();
  return childrenOf(node).flatMap(([step, child]) => {
    const isRepeated = seen.has(step) && step !== '<<';
    seen.add(step);
    return [...(isRepeated ? [[...path, step]] : []), ...repeatedIn(child.node, [...path, step])];
  });
}

/** The keys that a text's first document writes twice in one map. Reading it keeps only the last. */
export function repeatedKeys(text: string, options?: ReadOptions): Path[] {
  return repeatedIn(locateDocuments(text, options)[0]?.parsed.tree().document?.contents ?? null, []);
}
