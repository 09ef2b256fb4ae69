import type { Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { builtInKinds, builtInType } from './built-in.ts';
import {
  groupKindOf,
  groupOf,
  isOpenApiDocument,
  kindDefinedBy,
  type KindName,
  type ResourceType,
  type Unserved,
} from './model.ts';
import { Node } from './node.ts';
import { resourceTypesFromDocument } from './openapi-document.ts';
import { asResource, schemaFromOpenApi } from './openapi.ts';
import { compareText } from '../value/go-text.ts';

function requireText(crd: Json, path: Path): string {
  const text = stringAt(crd, path);
  if (text) return text;
  throw new PatchError('invalid-schema', `This CRD has no \`${path.join('.')}\`.`, {
    path: path.slice(0, -1),
  });
}

/** The kind that a CRD defines, once for each of its versions; or the kinds in a cluster's OpenAPI document. */
export function resourceTypesFromCrd(crd: Json): ResourceType[] {
  if (isOpenApiDocument(crd)) return resourceTypesFromDocument(crd);
  const [group, kind] = [requireText(crd, ['spec', 'group']), requireText(crd, ['spec', 'names', 'kind'])];
  const versions = listAt(crd, ['spec', 'versions']);
  if (versions.length === 0)
    throw new PatchError('invalid-schema', 'This CRD has no `spec.versions`.', { path: ['spec'] });
  const described = versions.map((version, index) => {
    const path = ['spec', 'versions', index, 'schema', 'openAPIV3Schema'];
    const openApi = valueAt(crd, path);
    if (!openApi)
      throw new PatchError('invalid-schema', 'This version has no `schema.openAPIV3Schema`.', {
        path: path.slice(0, 3),
      });
    const name = requireText(crd, ['spec', 'versions', index, 'name']);
    return {
      version,
      name,
      schema: asResource(schemaFromOpenApi(openApi, path)),
      root: new Node(objectAt(crd, path) ?? {}),
    };
  });
  const stored = described.find(({ version }) => valueAt(version, ['storage']) === true);
  const hasWebhook = stringAt(crd, ['spec', 'conversion', 'strategy']) === 'Webhook';
  return described.map(({ version, name, schema, root }) => {
    const scalePath = (key: string) => stringAt(version, ['subresources', 'scale', key])?.replace(/^\./, '');
    const [specReplicas, statusReplicas] = [scalePath('specReplicasPath'), scalePath('statusReplicasPath')];
    return {
      apiVersion: `${group}/${name}`,
      kind,
      plural: stringAt(crd, ['spec', 'names', 'plural']) ?? guessPlural(kind),
      namespaced: stringAt(crd, ['spec', 'scope']) !== 'Cluster',
      origin: 'crd',
      hasStatus: objectAt(version, ['subresources', 'status']) !== undefined,
      scale: specReplicas && statusReplicas ? { specReplicas, statusReplicas } : undefined,
      schema,
      unserved: isServed(version)
        ? undefined
        : {
            message: `The CRD has \`served: false\` for \`${group}/${name}\`. Use a version that it serves.`,
            address: ['apiVersion'],
          },
      definition: {
        root,
        deprecation: deprecationOf(version, versions, group, kind),
        labelSelectorPath: scalePath('labelSelectorPath'),
        storage:
          stored && stored.version !== version
            ? { name: stored.name, schema: stored.schema, hasWebhook }
            : undefined,
      },
    };
  });
}

const guessPlural = (kind: string) =>
  `${kind
    .toLowerCase()
    .replace(/([^aeiou])y$/, '$1ie')
    .replace(/(s|x|ch|sh)$/, '$1e')}s`;

/** A kind of which nothing is known but, perhaps, why it is not served. */
const schemaless = (
  { apiVersion, kind }: KindName,
  unserved?: Unserved,
  namespaced = true,
): ResourceType => ({
  apiVersion,
  kind,
  plural: guessPlural(kind),
  namespaced,
  origin: 'schemaless',
  hasStatus: false,
  schema: asResource({ preserveUnknownFields: true }),
  unserved,
});

/** No CRD can live in a group without a dot, nor in one that the server has itself. */
function removedType(name: KindName): ResourceType | undefined {
  const { apiVersion, kind } = name;
  const group = groupOf(apiVersion);
  if (group.includes('.') && !builtInKinds().some((known) => groupOf(known.apiVersion) === group))
    return undefined;
  const served = builtInKinds().findLast((known) => known.kind.toLowerCase() === kind.toLowerCase());
  const successor = served && builtInType(served.apiVersion, served.kind);
  const advice = served
    ? ` Write \`apiVersion: ${served.apiVersion}\` and \`kind: ${served.kind}\`. Its fields may differ there.`
    : '';
  const message = `Kubernetes 1.34 has no kind \`${kind}\` in \`${apiVersion}\`.${advice}`;
  const field = successor && successor.kind !== kind ? 'kind' : 'apiVersion';
  return schemaless(name, { message, address: [field], successor }, successor?.namespaced);
}

/**
 * A built-in kind, one of these CRDs or OpenAPI documents, or else a kind of which nothing is known.
 * `isMissing` says that the cluster has no CRD for it beyond these.
 */
export function findResourceType(
  name: KindName,
  crds: readonly Json[] = [],
  versionsOf = resourceTypesFromCrd,
  isMissing = false,
): ResourceType {
  const { apiVersion, kind } = name;
  const described = crds
    .filter(isOpenApiDocument)
    .flatMap((document) => versionsOf(document))
    .findLast((type) => type.apiVersion === apiVersion && type.kind === kind);
  const builtIn = builtInType(apiVersion, kind);
  if (builtIn) return described ?? builtIn;
  const versions = crds
    .filter((crd) => kindDefinedBy(crd) === groupKindOf(name))
    .flatMap((crd) => versionsOf(crd));
  const custom = versions.findLast((type) => type.apiVersion === apiVersion) ?? described;
  if (custom) return custom;
  if (versions[0]) {
    const message = `The CRD of \`${kind}\` has no version \`${apiVersion}\`, only \`${versions.map((type) => type.apiVersion).join('`, `')}\`.`;
    return schemaless(
      name,
      { message, address: ['apiVersion'], successor: versions[0] },
      versions[0].namespaced,
    );
  }
  const message = `The cluster serves no \`${kind}\` in \`${apiVersion}\`. Check both, or install its CRD first.`;
  return removedType(name) ?? schemaless(name, isMissing ? { message, address: ['kind'] } : undefined);
}

export const isServed = (version: Json): boolean => valueAt(version, ['served']) !== false;
const isDeprecated = (version: Json) => valueAt(version, ['deprecated']) === true;
const nameOf = (version: Json) => stringAt(version, ['name']) ?? '';

/** Stable before beta before alpha, each with the highest numbers first; then other names, by the alphabet. */
function byPriority(a: string, b: string): number {
  const rank = (name: string) => {
    const [match, major = 0, stage = '', minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? [];
    return [match ? ['alpha', 'beta', ''].indexOf(stage) : -1, Number(major), Number(minor)];
  };
  const other = rank(b);
  return (
    rank(a)
      .map((part, at) => (other[at] ?? 0) - part)
      .find((order) => order !== 0) ?? compareText(a, b)
  );
}

/** The warning of a deprecated version: the CRD's own, or one that names the best version that is left. */
function deprecationOf(version: Json, versions: Json[], group: string, kind: string): string | undefined {
  if (!isDeprecated(version) || !isServed(version)) return undefined;
  const name = nameOf(version);
  const [best] = versions
    .filter((other) => isServed(other) && !isDeprecated(other))
    .map(nameOf)
    .sort(byPriority);
  const advice = best && byPriority(best, name) < 0 ? `; use ${group}/${best} ${kind}` : '';
  return stringAt(version, ['deprecationWarning']) ?? `${group}/${name} ${kind} is deprecated${advice}`;
}
