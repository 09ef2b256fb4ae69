import { readdirSync, readFileSync } from 'node:fs';
import { parseDocuments } from '../../../src/engine/index.ts';
import { stringAt, withValueAt, type JsonObject } from '../../../src/engine/internal.ts';

const FOLDER = new URL('../../cluster/testing/specimens/', import.meta.url);
const WRITTEN = readdirSync(FOLDER).flatMap((file) =>
  parseDocuments(readFileSync(new URL(file, FOLDER), 'utf8')),
);

const APP = { name: 'app', image: 'web:1' };

/** The second has fields that are valid only together, which a search would not come upon. */
const PODS: JsonObject[] = [
  { containers: [APP] },
  {
    hostUsers: false,
    resourceClaims: [{ name: 'a', resourceClaimName: 'a' }],
    volumes: [{ name: 'a', emptyDir: {} }],
    containers: [
      {
        ...APP,
        resources: { claims: [{ name: 'a' }] },
        volumeMounts: [{ name: 'a', mountPath: '/a', readOnly: true, recursiveReadOnly: 'Enabled' }],
        resizePolicy: [{ resourceName: 'cpu', restartPolicy: 'NotRequired' }],
        securityContext: { procMount: 'Default' },
      },
    ],
  },
];

function complete(specimen: JsonObject, spec: JsonObject): JsonObject {
  const pod = { ...spec, restartPolicy: specimen['apiVersion'] === 'batch/v1' ? 'Never' : 'Always' };
  const named = withValueAt(
    specimen,
    ['metadata', 'name'],
    stringAt(specimen, ['metadata', 'name']) ?? 'NAME',
  );
  const text = JSON.stringify({ ...named, status: undefined })
    .replace('"spec":"POD"', `"spec":${JSON.stringify(pod)}`)
    .replaceAll(/\bNAMESPACE\b/g, 'default')
    .replaceAll(/\bNAME\b/g, 'probe')
    .replace('"ADDRESS"', '"198.18.0.1"');
  return JSON.parse(text) as JsonObject;
}

/** Valid objects of every kind that can be stored. */
export const SPECIMENS = PODS.flatMap((pod) =>
  [{ apiVersion: 'v1', kind: 'Pod', spec: 'POD' }, ...(WRITTEN as JsonObject[])].map((specimen) =>
    complete(specimen, pod),
  ),
);
