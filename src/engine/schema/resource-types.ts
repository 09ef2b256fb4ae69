import type { Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { builtInKinds, builtInType } from './built-in.ts';
import type { KindName, ResourceType } from './model.ts';
import { deprecationOf, isServed } from './crd-versions.ts';
import { Node } from './node.ts';
import { groupOf, isOpenApiDocument } from './kind-of.ts';
import { resourceTypesFromDocument } from './openapi-document.ts';
import { asResource, schemaFromOpenApi } from './openapi.ts';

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
      uncheckedKeywords: [],
      hasStatus: objectAt(version, ['subresources', 'status']) !== undefined,
      scale: specReplicas && statusReplicas ? { specReplicas, statusReplicas } : undefined,
      schema,
      definition: {
        root,
        served: isServed(version),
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

/** No CRD can live in a group without a dot, nor in one that the server has itself. */
function requireCustomGroup({ apiVersion, kind }: KindName): void {
  const group = groupOf(apiVersion);
  if (group.includes('.') && !builtInKinds().some((known) => groupOf(known.apiVersion) === group)) return;
  const served = builtInKinds().findLast((known) => known.kind.toLowerCase() === kind.toLowerCase());
  const advice = served ? ` Write \`apiVersion: ${served.apiVersion}\` and \`kind: ${served.kind}\`.` : '';
  const message = `Kubernetes 1.34 has no kind \`${kind}\` in \`${apiVersion}\`.${advice}`;
  throw new PatchError('invalid-input', message, { path: [served?.kind === kind ? 'apiVersion' : 'kind'] });
}

/** A built-in kind, one of these CRDs or OpenAPI documents, or else a custom kind of which nothing is known. */
export function findResourceType(
  name: KindName,
  crds: readonly Json[] = [],
  versionsOf = resourceTypesFromCrd,
): ResourceType {
  const { apiVersion, kind } = name;
  const defines = (crd: Json) =>
    stringAt(crd, ['spec', 'names', 'kind']) === kind &&
    stringAt(crd, ['spec', 'group']) === groupOf(apiVersion);
  const described = crds
    .filter(isOpenApiDocument)
    .flatMap((document) => versionsOf(document))
    .findLast((type) => type.apiVersion === apiVersion && type.kind === kind);
  const builtIn = builtInType(apiVersion, kind);
  if (builtIn) return described ?? builtIn;
  const versions = crds.filter(defines).flatMap((crd) => versionsOf(crd));
  const custom = versions.findLast((type) => type.apiVersion === apiVersion) ?? described;
  if (custom) return custom;
  if (versions.length > 0) {
    const message = `The CRD of \`${kind}\` has no version \`${apiVersion}\`, only \`${versions.map((type) => type.apiVersion).join('`, `')}\`.`;
    throw new PatchError('invalid-input', message, { path: ['apiVersion'] });
  }
  requireCustomGroup(name);
  const schema = asResource({ preserveUnknownFields: true });
  return {
    apiVersion,
    kind,
    plural: guessPlural(kind),
    namespaced: true,
    origin: 'schemaless',
    hasStatus: false,
    schema,
  };
}
