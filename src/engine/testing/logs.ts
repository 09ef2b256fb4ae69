import { formatDocument } from '../text/format.ts';
import type { JsonObject } from '../value/json.ts';

interface Version {
  manager: string;
  replicas: number;
  ready?: number;
  name?: string;
}

/** A Deployment as the server has it after `manager` set its count, with its keys in kubectl's order. */
export const storedDeployment = (
  { manager, replicas, ready = 0, name = 'api' }: Version,
  version: number,
): JsonObject => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: {
    managedFields: [
      {
        apiVersion: 'apps/v1',
        fieldsType: 'FieldsV1',
        fieldsV1: { 'f:spec': { 'f:replicas': {} } },
        manager,
        operation: 'Update',
        time: '2025-03-01T08:00:00Z',
      },
    ],
    name,
    namespace: 'lab',
    resourceVersion: String(version),
    uid: `uid-of-${name}`,
  },
  spec: {
    replicas,
    selector: { matchLabels: { app: 'api' } },
    template: {
      metadata: { labels: { app: 'api' } },
      spec: { containers: [{ image: 'lab/api:1', name: 'api' }] },
    },
  },
  status: { readyReplicas: ready },
});

/** `release` and `scaler` take turns, and the status follows each. */
export const fightingVersions = (turns: number, name?: string): Version[] =>
  Array.from({ length: turns }, (_, turn) => {
    const [manager, replicas, ready] = turn % 2 === 0 ? ['release', 2, 7] : ['scaler', 7, 2];
    return [
      { manager, replicas, ready, name },
      { manager, replicas, ready: replicas, name },
    ];
  }).flat();

export const watchOf = (versions: Version[]): string =>
  versions
    .map((version, index) => formatDocument(storedDeployment(version, index + 1), 'yaml'))
    .join('---\n');

export const auditEvent = (fields: JsonObject): string =>
  `${JSON.stringify({ kind: 'Event', apiVersion: 'audit.k8s.io/v1', auditID: 'id', stage: 'ResponseComplete', verb: 'patch', responseStatus: { code: 200 }, ...fields })}\n`;

export const auditLogOf = (versions: Version[]): string =>
  versions
    .map((version, index) => {
      const { manager, replicas, ready = 0, name = 'api' } = version;
      const isStatus = ready === replicas;
      return auditEvent({
        requestURI: `/apis/apps/v1/namespaces/lab/deployments/${name}${isStatus ? '/status' : `?fieldManager=${manager}`}`,
        userAgent: 'kube-controller-manager/v1',
        requestObject: isStatus ? { status: { readyReplicas: ready } } : { spec: { replicas } },
        responseObject: storedDeployment(version, index + 1),
      });
    })
    .join('');

/** As kubectl logged before 1.32, with a token that it did not mask. */
export function clientLogOf(live: string, patch: string, status: string, answer: string): string {
  const url = 'https://10.0.0.1/apis/apps/v1/namespaces/lab/deployments/api';
  const curl = (verb: string, headers: string) =>
    `round_trippers.go:466] curl -v -X${verb}  -H "Authorization: Bearer t0ps3cret" ${headers}-H "User-Agent: kubectl/v1.29.4" '${url}'`;
  return [
    curl('GET', ''),
    `round_trippers.go:553] GET ${url} 200 OK in 3 milliseconds`,
    `request.go:1212] Response Body: ${live}`,
    `request.go:1212] Request Body: ${patch}`,
    curl('PATCH', '-H "Content-Type: application/merge-patch+json" '),
    `round_trippers.go:553] PATCH ${url} ${status} in 5 milliseconds`,
    `request.go:1212] Response Body: ${answer}`,
  ]
    .map((line) => `I0301 08:00:00.000000    4242 ${line}\n`)
    .join('');
}
