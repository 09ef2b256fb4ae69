/**
 * A set of field paths as a tree, never changed once made. Keys are written as in FieldsV1: `f:name`,
 * `k:{"name":"app"}`, `v:"value"`. The empty set is `undefined`, so no branch is ever empty.
 */
export interface FieldSet {
  readonly member: boolean;
  readonly children: ReadonlyMap<string, FieldSet> | undefined;
}

export const LEAF: FieldSet = { member: true, children: undefined };

export function fieldSet(
  member: boolean,
  children: ReadonlyMap<string, FieldSet> | undefined,
): FieldSet | undefined {
  return children?.size ? { member, children } : member ? LEAF : undefined;
}

/** Several times faster than `new Map(children)`, which makes a pair of each entry. The apply benchmark needs it. */
function copyOf(children: ReadonlyMap<string, FieldSet>): Map<string, FieldSet> {
  const copy = new Map<string, FieldSet>();
  children.forEach((child, key) => copy.set(key, child));
  return copy;
}

export function setOfPaths(paths: readonly (readonly string[])[]): FieldSet | undefined {
  const single = (keys: readonly string[]) =>
    keys.reduceRight((child, key) => ({ member: false, children: new Map([[key, child]]) }), LEAF);
  return paths.map(single).reduce<FieldSet | undefined>(union, undefined);
}

export function subsetAt(set: FieldSet | undefined, keys: readonly string[]): FieldSet | undefined {
  return keys.reduce((node, key) => node?.children?.get(key), set);
}

export function union(a: FieldSet | undefined, b: FieldSet | undefined): FieldSet | undefined {
  if (!a || !b || a === b) return a ?? b;
  if (!a.children || !b.children) return fieldSet(a.member || b.member, a.children ?? b.children);
  const children = copyOf(a.children);
  for (const [key, child] of b.children) children.set(key, union(children.get(key), child) ?? child);
  return { member: a.member || b.member, children };
}

export function intersection(a: FieldSet | undefined, b: FieldSet | undefined): FieldSet | undefined {
  if (!a || !b) return undefined;
  let children: Map<string, FieldSet> | undefined;
  if (a.children && b.children) {
    const [fewer, more] =
      a.children.size <= b.children.size ? [a.children, b.children] : [b.children, a.children];
    for (const [key, child] of fewer) {
      const shared = intersection(child, more.get(key));
      if (shared) (children ??= new Map()).set(key, shared);
    }
  }
  return fieldSet(a.member && b.member, children);
}

/** `a` less the members of `b`; with `subtrees`, less everything below them too. */
export function difference(
  a: FieldSet | undefined,
  b: FieldSet | undefined,
  subtrees = false,
): FieldSet | undefined {
  if (!a || !b) return a;
  if (subtrees && b.member) return undefined;
  let changed: Map<string, FieldSet> | undefined;
  if (a.children && b.children) {
    const { children } = a;
    (children.size <= b.children.size ? children : b.children).forEach((_, key) => {
      const child = children.get(key);
      const rest = child && difference(child, b.children?.get(key), subtrees);
      if (rest === child) return;
      changed ??= copyOf(children);
      if (rest) changed.set(key, rest);
      else changed.delete(key);
    });
  }
  return changed || (a.member && b.member) ? fieldSet(a.member && !b.member, changed ?? a.children) : a;
}

/** Every member's path, in the order in which the server lists conflicts: at each level, the leaves first. */
export function members(
  set: FieldSet | undefined,
  compareKeys: (a: string, b: string) => number,
): string[][] {
  const found: string[][] = [];
  const visit = (node: FieldSet | undefined, path: string[]) => {
    const children = [...(node?.children ?? [])].sort(([a], [b]) => compareKeys(a, b));
    for (const [key, child] of children) if (child.member) found.push([...path, key]);
    for (const [key, child] of children) if (child.children) visit(child, [...path, key]);
  };
  visit(set, []);
  return found;
}
