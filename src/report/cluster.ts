import {
  attempt,
  isCrd,
  isNamed,
  isOpenApiDocument,
  kindOf,
  PatchError,
  stringAt,
  valueAt,
  withSurroundings,
  type CaseOptions,
  type Cluster,
  type Json,
  type KindName,
  type PartialCoverage,
  type Path,
  type SourceDocument,
  type Surroundings,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { problemAt, readPane } from './source.ts';
import type { Problem } from './types.ts';

/** The document that says which version a cluster has, and how much of it the others beside it cover. */
export const SNAPSHOT = { apiVersion: 'patchbay/v1', kind: 'Snapshot' } as const;

export interface Snapshot {
  version?: string;
  /** Where the command looked for objects that name no namespace. */
  namespace?: string;
  complete?: PartialCoverage;
  unserved?: KindName[];
}

const damaged = (path: Path, wanted: string) =>
  new PatchError('invalid-input', `This snapshot is damaged. \`${path.join('.')}\` must be ${wanted}.`, {
    path,
  });

/** By hand, as a schema library would weigh on the first patch. */
function readSnapshot(document: Json): Snapshot {
  if ((stringAt(document, ['apiVersion']) ?? SNAPSHOT.apiVersion) !== SNAPSHOT.apiVersion)
    throw new PatchError('invalid-input', 'A newer Patchbay saved this snapshot. Update this one.', {
      path: ['apiVersion'],
    });
  const requireList = (path: Path, of: string, fits: (item: Json) => unknown, isOptional: boolean) => {
    const list = valueAt(document, path);
    if (list === undefined ? isOptional : Array.isArray(list) && list.every(fits)) return;
    throw damaged(path, `a list of ${of}`);
  };
  const isText = (item: Json) => typeof item === 'string';
  requireList(['complete', 'kinds'], 'names', isText, valueAt(document, ['complete']) === undefined);
  requireList(['complete', 'namespaces'], 'names', isText, true);
  requireList(['unserved'], 'objects with an `apiVersion` and a `kind`', kindOf, true);
  for (const field of ['parameters', 'forbidden'])
    requireList(['complete', field], 'objects with a `kind`', (item) => stringAt(item, ['kind']), true);
  for (const field of ['version', 'namespace'])
    if (valueAt(document, [field]) !== undefined && stringAt(document, [field]) === undefined)
      throw damaged([field], 'text');
  return document as Snapshot;
}

export const NO_CRD: Problem = {
  code: 'invalid-schema',
  message:
    'This is no CustomResourceDefinition. Paste the output of `kubectl get crd NAME -o yaml`, or of `kubectl get --raw /openapi/v3/apis/GROUP/VERSION`.',
};

const NO_CLUSTER: Problem = {
  code: 'invalid-input',
  message:
    'This is nothing that a cluster holds. Give objects with an `apiVersion`, a `kind` and a name, such as Namespaces, quotas or CRDs, or the output of `kubectl get --raw /openapi/v3/apis/GROUP/VERSION`.',
};

export const isDefinition = (document: Json): boolean => isCrd(document) || isOpenApiDocument(document);
export const isSnapshot = (document: Json): boolean =>
  stringAt(document, ['apiVersion'])?.startsWith('patchbay/') === true;

/** What the snapshot among these documents says. */
export const snapshotAmong = (documents: readonly Json[]): Snapshot =>
  readSnapshot(documents.findLast(isSnapshot) ?? {});

function problemIn(cache: ReportCache, source: SourceDocument): Problem | undefined {
  const { value } = source;
  const read = attempt(() =>
    isSnapshot(value) ? readSnapshot(value) : isDefinition(value) && cache.cluster.versionsOf(value),
  );
  return read instanceof PatchError ? problemAt(read, source) : undefined;
}

/** Why these documents describe no cluster, if they do not. Other documents beside CRDs, as in a bundle, are no fault. */
export function problemAmong(
  cache: ReportCache,
  sources: readonly SourceDocument[],
  takesSurroundings: boolean,
): Problem | undefined {
  const isOfUse = ({ value }: SourceDocument) =>
    isDefinition(value) || (takesSurroundings && (isSnapshot(value) || isNamed(value)));
  if (sources.length > 0 && !sources.some(isOfUse)) return takesSurroundings ? NO_CLUSTER : NO_CRD;
  return sources.map((source) => problemIn(cache, source)).find(Boolean);
}

/** A stock cluster with these CRDs, OpenAPI documents and surroundings. It is the same value for the same documents. */
export function clusterOf(
  cache: ReportCache,
  crds: readonly Json[],
  documents: readonly Json[] = [],
  { namespace: home, kubernetesVersion }: CaseOptions = {},
): Cluster {
  return cache.memo.recall('cluster', [home, kubernetesVersion, crds.length, ...crds, ...documents], () => {
    const { version, complete = false, unserved } = snapshotAmong(documents);
    const objects = documents.filter((document) => !isDefinition(document) && !isSnapshot(document));
    const surroundings: Surroundings = { objects, complete, unserved };
    return withSurroundings(
      cache.cluster
        .withVersion(kubernetesVersion ?? version)
        .withCrds([...documents, ...crds].filter(isDefinition)),
      surroundings,
      home,
    );
  });
}

/** The cluster that one pane describes. */
export function readCluster(cache: ReportCache, text: string): { cluster: Cluster; problem?: Problem } {
  const { documents, problem: unreadable } = readPane(cache, text);
  const problem = unreadable ?? problemAmong(cache, documents, true);
  return { cluster: clusterOf(cache, [], problem ? [] : documents.map(({ value }) => value)), problem };
}
