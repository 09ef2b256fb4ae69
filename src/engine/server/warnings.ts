import type { ResourceType } from '../schema/model.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { formatFieldPath } from './validation/faults.ts';
import { isUnqualifiedFinalizer } from './validation/metadata.ts';

const TEMPLATED = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'ReplicationController'];

/** Where a kind keeps the template of its pods. */
export function podTemplatePath({ origin, kind }: ResourceType): Path | undefined {
  if (origin !== 'built-in') return undefined;
  return kind === 'CronJob'
    ? ['spec', 'jobTemplate', 'spec', 'template']
    : TEMPLATED.includes(kind)
      ? ['spec', 'template']
      : undefined;
}

function podWarnings(object: JsonObject, spec: Path): string[] {
  const warnings: string[] = [];
  const ports = new Map<string, Path>();
  for (const list of ['initContainers', 'containers']) {
    listAt(object, [...spec, list]).forEach((container, index) => {
      const names = new Set<Json | undefined>();
      listAt(container, ['env']).forEach((variable, position) => {
        const name = (variable as JsonObject)['name'] as string;
        if (names.size < names.add(name).size) return;
        const field = formatFieldPath([...spec, list, index, 'env', position]);
        warnings.push(
          `${field}: hides previous definition of ${JSON.stringify(name)}, which may be dropped when using apply`,
        );
      });
      listAt(container, ['ports']).forEach((port, position) => {
        const key = JSON.stringify(
          ['containerPort', 'protocol', 'hostPort', 'hostIP'].map((field) => valueAt(port, [field])),
        );
        const path = [...spec, list, index, 'ports', position];
        const first = ports.get(key);
        if (first)
          warnings.push(`${formatFieldPath(path)}: duplicate port definition with ${formatFieldPath(first)}`);
        else ports.set(key, path);
      });
    });
  }
  return warnings;
}

/** What the server remarks on a write that it accepts. */
export function warningsFor(object: JsonObject, old: JsonObject | undefined, type: ResourceType): string[] {
  if (type.origin !== 'built-in') {
    const had = new Set(listAt(old, ['metadata', 'finalizers']));
    const added = (listAt(object, ['metadata', 'finalizers']) as string[]).filter(
      (name) => !had.has(name) && isUnqualifiedFinalizer(name),
    );
    return added.map(
      (name) =>
        `metadata.finalizers: "${name}": prefer a domain-qualified finalizer name including a path (/) to avoid accidental conflicts with other finalizer writers`,
    );
  }
  const template = type.kind === 'Pod' && !old ? [] : podTemplatePath(type);
  const specChanged =
    valueAt(object, ['metadata', 'generation']) !== valueAt(old, ['metadata', 'generation']);
  return template && specChanged && stringAt(object, ['kind'])
    ? podWarnings(object, [...template, 'spec'])
    : [];
}
