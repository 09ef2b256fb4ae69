import { distance } from 'fastest-levenshtein';
import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';

const isNear = (word: string, meant: string) => distance(word.toLowerCase(), meant) <= 2;

/** People share the Secrets that they got wrong, so near misses count. */
export const isSecretKind = (kind: string): boolean => isNear(kind.replace(/List$/i, ''), 'secret');
export const isStringDataKey = (key: string): boolean => isNear(key, 'stringdata');
export const isGeneratorKey = (key: string): boolean => isNear(key, 'secretgenerator');
export const isDataKey = (key: string): boolean => /^data\b/i.test(key) || isStringDataKey(key);

const KIND = /\bkind[\\"' \t]*[:=]?[\\"'\s]*([a-z]{4,12})\b/gi;
const OTHER_SIGNS = new RegExp(
  [
    String.raw`\bsecretGenerator|\bstring[_-]?data[\\"' \t]*(?:[:=\r\n]|\\n)`,
    String.raw`\btype[\\"' \t]*:[\\"' \t]*(?:opaque|kubernetes\.io/(?:tls|docker|basic-auth|ssh-auth|service-account-token))`,
    String.raw`\b(?:patch|create|edit|get)(?: +-\S+(?: +[^\s-]\S*)??){0,6} +secrets?\b(?=[ /.])(?<=\b(?:kubectl|oc|k)\b.{1,200})`,
  ].join('|'),
  'gi',
);

/** How often a text, readable or not, shows that it is about a Secret. */
export function countSigns(text: string): number {
  const kinds = [...text.matchAll(KIND)].filter(([, kind = '']) => isSecretKind(kind));
  return kinds.length + (text.match(OTHER_SIGNS)?.length ?? 0);
}

const REFERENCE_KEYS =
  /^(?:kind|name|namespace|group|apiGroup|apiVersion|version|uid|key|optional|fieldPath|controller|blockOwnerDeletion|labelSelector|annotationSelector|jsonPointers|jqPathExpressions|managedFieldsManagers|status|health|syncWave|hookPhase|syncPhase|message)$/;

/** Whether something inside another object is a Secret, and does not merely point at one. */
export function isInlineSecret(object: JsonObject): boolean {
  const keys = Object.keys(object);
  if (keys.some(isStringDataKey)) return true;
  return isSecretKind(stringAt(object, ['kind']) ?? '') && !keys.every((key) => REFERENCE_KEYS.test(key));
}

/** Whether a document, or a patch's target, is plainly of a kind that is no Secret. */
export function isOtherKind(document: Json | undefined): document is JsonObject {
  const kind = stringAt(document, ['kind']) ?? '';
  if (!isObject(document) || !/^[A-Z][A-Za-z\d]*$/.test(kind) || isSecretKind(kind)) return false;
  return kind === 'ConfigMap' || getKey(document, 'data') === undefined;
}
