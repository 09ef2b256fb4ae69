import { formatFieldPath } from '../../validation/faults.ts';
import type { Write } from '../../validation/write.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, valueAt, type Path } from '../../value/path.ts';

export function podWarnings(object: JsonObject, spec: Path): string[] {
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

/** A workload's template is looked at only when its spec has changed. */
export const templateWarnings =
  (template: Path) =>
  ({ object, old }: Write): string[] =>
    valueAt(object, ['metadata', 'generation']) === valueAt(old, ['metadata', 'generation'])
      ? []
      : podWarnings(object, [...template, 'spec']);
