import { jsonEqual, type Json } from '../value/json.ts';

/** Objects of one kind, as `groupKindOf` names it: all, those of a namespace, or one. */
export interface Scope {
  kind: string;
  namespace?: string;
  name?: string;
}

/** The objects that a binding's `paramRef` picks. */
export interface Selection extends Scope {
  selector?: Json;
}

export interface PartialCoverage {
  kinds: readonly string[];
  namespaces?: readonly string[];
  /** Whole too, though their kinds are not. */
  parameters?: readonly Selection[];
  /** What the user was not allowed to read. It is unknown, whatever the rest says. */
  forbidden?: readonly Scope[];
}

/** Where an object that the cluster does not list does not exist: everywhere, nowhere, or in some parts. */
export type Coverage = boolean | PartialCoverage;

/** A Namespace counts as being in itself. */
export function coversKind(coverage: Coverage, kind: string, namespace: string): boolean {
  if (typeof coverage === 'boolean') return coverage;
  const { kinds, namespaces, forbidden = [] } = coverage;
  const isHere = (scope: Scope) => !namespace || (scope.namespace ?? scope.name ?? namespace) === namespace;
  return (
    kinds.includes(kind) &&
    (!namespace || (namespaces?.includes(namespace) ?? true)) &&
    !forbidden.some((scope) => scope.kind === kind && isHere(scope))
  );
}

const isSame = (one: Scope, other: Scope) =>
  one.kind === other.kind && (one.namespace ?? '') === (other.namespace ?? '') && one.name === other.name;

export const coversSelection = (coverage: Coverage, wanted: Selection): boolean =>
  typeof coverage === 'object' &&
  (coverage.parameters ?? []).some(
    (known) => isSame(known, wanted) && jsonEqual(known.selector ?? null, wanted.selector ?? null),
  );

/** Whether Live's silence on this object says nothing. With no CRD, one of a cluster-wide kind is given a namespace. */
export const wasForbidden = (coverage: Coverage, object: Scope): boolean =>
  typeof coverage === 'object' &&
  (coverage.forbidden ?? []).some((scope) => isSame({ namespace: object.namespace, ...scope }, object));
