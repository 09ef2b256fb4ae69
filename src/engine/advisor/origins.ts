import type { Json } from '../value/json.ts';
import { markedNodes, type FieldMarking } from './markings.ts';
import { leaderAmong, nodesOf, type SchemaNode } from './nodes.ts';

export interface Origin {
  /** In the CRD without the markings. */
  node: SchemaNode;
  /** The field that a marking names, to mark this one. */
  target: string;
}

/** Where each field of a marked version came from. Embedding a list takes its brackets out of the names inside it. */
export function originsOf(
  crd: Json,
  version: number,
  markings: readonly FieldMarking[],
): Map<string, Origin> {
  const nodes = nodesOf(crd, version);
  const [marked, leaderOf] = [markedNodes(crd, version, nodes, markings), leaderAmong(nodes)];
  const names = new Map<SchemaNode, string>();
  const origins = new Map<string, Origin>();
  for (const node of nodes) {
    const { parent, field } = node;
    const step = parent && marked.get(parent)?.as !== 'embed' ? field.slice(parent.field.length) : '';
    const name = ((parent && names.get(parent)) ?? '') + step;
    names.set(node, name);
    if (!origins.has(name)) origins.set(name, { node, target: leaderOf(node).field });
  }
  return origins;
}
