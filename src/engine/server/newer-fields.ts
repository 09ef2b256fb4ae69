import { builtInSchema, KUBERNETES_VERSION } from '../schema/built-in.ts';
import { unknownFields } from '../schema/newer-fields.ts';
import type { Write } from '../validation/write.ts';
import { formatAddress } from '../value/address.ts';
import { jsonEqual } from '../value/json.ts';
import { valueAt } from '../value/path.ts';

/** The rules of a field that only the user's cluster has are not known, which matters if the write changes it. */
export function noteNewerFields({ type, object, old, unchecked }: Write): void {
  const known = type.origin === 'built-in' ? builtInSchema(type.apiVersion, type.kind) : undefined;
  if (!known || known === type.schema) return;
  const changed = [object, old ?? null]
    .flatMap((version) => unknownFields(version, known))
    .filter((path) => !jsonEqual(valueAt(object, path), valueAt(old, path)));
  for (const [name, address] of new Map(changed.map((path) => [formatAddress(path), path])))
    unchecked.push({
      reason: `Kubernetes ${KUBERNETES_VERSION.replace(/\.\d+$/, '')} has no \`${name}\`, so the change to it is not checked.`,
      address,
    });
}
