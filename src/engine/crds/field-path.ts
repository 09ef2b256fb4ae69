import type { Node } from '../schema/node.ts';
import type { Field } from '../validation/field.ts';

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/gy;

/** Follows a path such as `.spec.labels['a.b']` through the schema. Nothing, if it leads nowhere. */
export function follow(path: string, from: { node: Node; field: Field }): typeof from | undefined {
  const steps = [...path.matchAll(STEP)];
  if (steps.map(([step]) => step).join('') !== path) return undefined;
  let { node, field } = from;
  for (const [, plain, quoted = ''] of steps) {
    const name = plain ?? quoted.replaceAll(/\\(['\\])/g, '$1');
    const inner = node.field(name);
    if (!inner) return undefined;
    [node, field] = [inner, node.property(name) ? field.at(name) : field.key(name)];
  }
  return { node, field };
}
