import { bytesOfBase64, toBase64 } from '../../text/base64.ts';
import { isSopsMask, SOPS_JSON_MASK, SOPS_MASK } from '../../text/sops-mask.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { objectAt, valueAt, withValueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { withoutStringData } from '../tools/metadata.ts';

/** It is as Git has it, not as `flux build` prints it. */
export const isEncrypted = (manifest: Json | undefined): boolean =>
  isObject(manifest) && manifest['kind'] === 'Secret' && isObject(manifest['sops']);

/** The keys of a Secret whose values only the controller can decrypt. */
export function hiddenKeysOf(manifest: JsonObject): string[] {
  if (manifest['kind'] !== 'Secret') return [];
  const isHidden = (value: Json) =>
    isEncrypted(manifest) || (typeof value === 'string' && isSopsMask(bytesOfBase64(value) ?? ''));
  return Object.entries(objectAt(withoutStringData(manifest), ['data']) ?? {}).flatMap(([key, value]) =>
    isHidden(value) ? [key] : [],
  );
}

/** Live's value stands in for each hidden one, and the answer says that it is not known. */
export function withHiddenAsLive(manifest: JsonObject, connection: Connection): JsonObject {
  const keys = hiddenKeysOf(manifest);
  if (keys.length === 0) return manifest;
  const reason = `SOPS hides the value of \`${keys.join('`, `')}\`, so whether it changes is not known.`;
  connection.remark({
    code: 'yielded',
    message: `${reason} Flux sends what it decrypts, and Live's value stands in for that here.`,
  });
  connection.leaveUnchecked({
    reason,
    address: [manifest['data'] ? 'data' : 'stringData'],
  });
  const { sops: _, ...secret } = withoutStringData(manifest);
  const mask = toBase64(manifest['type'] === 'kubernetes.io/dockerconfigjson' ? SOPS_JSON_MASK : SOPS_MASK);
  return keys.reduce(
    (known, key) => withValueAt(known, ['data', key], valueAt(connection.get(), ['data', key]) ?? mask),
    secret,
  );
}
