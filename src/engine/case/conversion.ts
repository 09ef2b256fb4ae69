import type { Cluster } from '../cluster/cluster.ts';
import type { ServedType } from '../kinds/model.ts';
import { ABOUT } from '../senders/catalog.ts';
import { groupKindOf, kindOf } from '../schema/model.ts';
import { inVersion, isOtherVersion } from '../server/hold.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { Documents } from '../senders/sender.ts';
import type { Case, Note } from './types.ts';

/** Whether a document is of this kind, in another version or in a group that the kind has left. */
function isAnotherVersion(document: Json | undefined, type: ServedType, cluster: Cluster): boolean {
  const name = kindOf(document);
  if (name?.kind !== type.kind || name.apiVersion === type.apiVersion) return false;
  const [own, other] = [type, cluster.typeOf(name)].map((one) => groupKindOf(one.unserved?.successor ?? one));
  return own === other;
}

/** A request goes to the version of the manifest, whichever one Live was read in. */
export function requestType({ cluster, modified, patch }: Case, ofLive: ServedType): ServedType {
  const isOther =
    modified === undefined ? isOtherVersion(patch, ofLive) : isAnotherVersion(modified, ofLive, cluster);
  const name = isOther && kindOf(modified ?? patch);
  return name ? cluster.typeOf(name) : ofLive;
}

/** The documents as the request's version reads them. A last-applied annotation is only text, and stays as it is. */
export function inRequestVersion(
  documents: Documents<JsonObject>,
  input: Case,
  type: ServedType,
  notes: Note[],
): Documents<JsonObject> {
  const { original, live } = documents;
  const isOther = (document: JsonObject | undefined) => isAnotherVersion(document, type, input.cluster);
  const converted = (document: JsonObject | undefined) =>
    document && isOther(document) ? { ...inVersion(document, type), apiVersion: type.apiVersion } : document;
  if (isOther(live) && !type.unserved) {
    const from = `\`${kindOf(live)?.apiVersion}\``;
    const isConverted = isOtherVersion(live, type);
    const how = isConverted
      ? `converted from ${from}, as the server does`
      : `taken to have the same fields there as in ${from}`;
    notes.push({
      code: 'other-version',
      decisive: !isConverted,
      message: `The request is in \`${type.apiVersion}\`, so Live is ${how}.`,
    });
  }
  return {
    ...documents,
    original: ABOUT[input.strategy].readsAnnotation ? original : converted(original),
    live: converted(live),
  };
}
