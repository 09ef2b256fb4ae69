import type { ServedType } from '../kinds/model.ts';
import { ABOUT } from '../senders/catalog.ts';
import { kindOf } from '../schema/kind-of.ts';
import { inVersion, isOtherVersion } from '../server/versions.ts';
import type { JsonObject } from '../value/json.ts';
import type { Documents } from '../senders/sender.ts';
import type { Case, Note } from './types.ts';

/** A request goes to the version of the manifest, whichever one Live was read in. */
export function requestType({ cluster, modified, patch }: Case, ofLive: ServedType): ServedType {
  const sent = modified ?? patch;
  const name = isOtherVersion(sent, ofLive) && kindOf(sent);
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
  if (isOtherVersion(live, type))
    notes.push({
      code: 'other-version',
      message: `The request is in \`${type.apiVersion}\`, so Live is converted from \`${kindOf(live)?.apiVersion}\`, as the server does.`,
    });
  return {
    ...documents,
    original: original && (ABOUT[input.strategy].readsAnnotation ? original : inVersion(original, type)),
    live: live && inVersion(live, type),
  };
}
