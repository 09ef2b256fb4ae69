import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInSchema, parseDocuments } from '../../../src/engine/index.ts';
import { valueAt } from '../../../src/engine/internal.ts';
import { placesIn, readShapes, routesIn } from './shapes.ts';
import { targetIn } from './standing.ts';

const FOLDER = new URL('specimens/', import.meta.url);

export const SPECIMENS = readdirSync(FOLDER).flatMap((file) =>
  parseDocuments(readFileSync(new URL(file, FOLDER), 'utf8')),
);

/**
 * An edited object of these kinds could make the server call out, or change its later answers, so edits are dry runs.
 * `specimen` kinds store their harmless specimen first, to have something to update.
 */
const STORES_ONLY = {
  APIService: 'nothing',
  ServiceCIDR: 'nothing',
  CustomResourceDefinition: 'specimen',
  FlowSchema: 'specimen',
  PriorityLevelConfiguration: 'specimen',
  MutatingWebhookConfiguration: 'specimen',
  ValidatingWebhookConfiguration: 'specimen',
  ValidatingAdmissionPolicy: 'specimen',
  ValidatingAdmissionPolicyBinding: 'specimen',
};

/** Other projects' objects of built-in kinds, from the YAML files under a folder, less what would tie them to a cluster. */
export function manifestsIn(folder) {
  const documents = readdirSync(folder, { recursive: true })
    .filter((file) => /\.ya?ml$/.test(file))
    .flatMap((file) => {
      try {
        return parseDocuments(readFileSync(join(folder, file), 'utf8'));
      } catch {
        // Templates are no YAML.
        return [];
      }
    });
  return documents
    .filter((document) => document?.metadata?.name && builtInSchema(document.apiVersion, document.kind))
    .filter(({ metadata }) => !/is-default-class/.test(Object.keys(metadata.annotations ?? {})))
    .map(({ metadata: { name, labels, annotations }, ...rest }) => ({
      ...rest,
      metadata: { ...(STORES_ONLY[rest.kind] && { name }), labels, annotations },
    }));
}

export const idOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;

/** What the generator knows of each kind that has a specimen. */
export async function describeKinds(cluster, given, model) {
  const specimens = given.filter((specimen) => !model?.typeOf(specimen).unserved);
  const shapes = await readShapes(
    cluster,
    specimens.map(({ apiVersion }) => apiVersion),
  );
  const seen = new Map();
  for (const specimen of specimens) {
    for (const { path, shape, field } of placesIn(specimen, shapes.get(idOf(specimen)))) {
      const [key, value] = [`${field.id} ${shape.type}`, valueAt(specimen, path)];
      if (
        value !== null &&
        value !== undefined &&
        !/\b(?:POD|NAME|NAMESPACE)\b(?!",)/.test(JSON.stringify(value))
      )
        seen.set(key, [...(seen.get(key) ?? []).slice(-50), value]);
    }
  }
  const kinds = [...new Set(specimens.map(idOf))].map((id) => {
    const own = specimens.filter((specimen) => idOf(specimen) === id);
    const [shape, { type }] = [shapes.get(id), targetIn({ live: own[0], steps: [] })];
    return {
      id,
      type,
      shape,
      seen,
      routes: [...routesIn(shape)],
      specimens: own,
      storesOnly: STORES_ONLY[type.kind] && (given === SPECIMENS ? STORES_ONLY[type.kind] : 'nothing'),
    };
  });
  const groupAndKind = ({ id }) => id.replace(/v\d+ /, '');
  return kinds.map((kind) => ({
    ...kind,
    otherVersions: kinds.filter((other) => other !== kind && groupAndKind(other) === groupAndKind(kind)),
  }));
}

/** A specimen with its name, its namespace and its pod. */
export function instantiate(r, { type, specimens }, { name, namespace, serial }) {
  const specimen = r.pick(...specimens);
  const { spec } = r.pick(...SPECIMENS.filter(({ kind }) => kind === 'Pod'));
  const pod = type.apiVersion === 'batch/v1' ? { ...spec, restartPolicy: 'Never' } : spec;
  const metadata = { name, ...(type.namespaced && { namespace }), ...specimen.metadata };
  return JSON.parse(
    JSON.stringify({ ...specimen, metadata })
      .replace('"spec":"POD"', `"spec":${JSON.stringify(pod)}`)
      .replace(/\bNAMESPACE\b/g, namespace)
      .replace(/\bNAME\b/g, name)
      .replace('"ADDRESS"', `"198.18.${(serial >> 8) & 255}.${serial & 255}"`),
  );
}
