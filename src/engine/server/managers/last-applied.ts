import { checkTyped } from '../../apply/check.ts';
import { allChanged, compareObjects, fieldsOf } from '../../apply/compare.ts';
import { difference, type FieldSet } from '../../apply/field-set.ts';
import type { Schema } from '../../schema/model.ts';
import { parseEmbeddedJson } from '../../text/json.ts';
import { goJson } from '../../value/go-text.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { stringAt, withValueAt } from '../../value/path.ts';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
export const LAST_APPLIED_PATH = ['metadata', 'annotations', LAST_APPLIED];

/** The configuration in an object's last-applied annotation, if it has one that can be read. */
export function lastAppliedOf(object: Json | undefined): JsonObject | undefined {
  const applied = parseEmbeddedJson(stringAt(object, LAST_APPLIED_PATH) ?? '');
  return isObject(applied) ? applied : undefined;
}

export const lastAppliedText = (configuration: JsonObject): string =>
  `${goJson(withValueAt(configuration, LAST_APPLIED_PATH, undefined))}\n`;

/** What `kubectl apply --server-side` may take without a conflict: the fields that still are as client-side apply left them. */
export function fieldsStillAsApplied(live: JsonObject, schema: Schema): FieldSet | undefined {
  const applied = lastAppliedOf(live);
  if (
    !applied ||
    applied['apiVersion'] !== live['apiVersion'] ||
    // The server gives up on duplicate keys here, in Live too.
    attempt(() => [applied, live].forEach((object) => checkTyped(object, schema))) instanceof PatchError
  )
    return undefined;
  return difference(fieldsOf(applied, schema), allChanged(compareObjects(applied, live, schema)));
}
