import { distance } from 'fastest-levenshtein';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { stringAt } from '../value/path.ts';

const isNear = (word: string, meant: string) =>
  Math.abs(word.length - meant.length) <= 2 && distance(word.toLowerCase(), meant) <= 2;

/** People share the Secrets that they got wrong, so near misses count. */
export const isSecretKind = (kind: string): boolean => isNear(kind.replace(/List$/i, ''), 'secret');
export const isStringDataKey = (key: string): boolean => isNear(key, 'stringdata');
export const isGeneratorKey = (key: string): boolean => isNear(key, 'secretgenerator');
export const isEncodedKey = (key: string): boolean => /^\W*data\b/i.test(key);
export const isDataKey = (key: string): boolean => isEncodedKey(key) || isStringDataKey(key);

/** What may stand around a word: quotes of any sort, escaped or not, and blanks. */
const AROUND = String.raw`[\\"'“”‘’„«» \t\u00a0]{0,40}`;
const KIND = new RegExp(String.raw`\b([kind]{3,5})${AROUND}[:=：]?\s{0,80}${AROUND}([a-z]{4,12})\b`, 'gi');
const STRING_DATA = String.raw`\bstring[_-]?data${AROUND}(?:[:=\r\n]|\\n)`;
const OTHER_SIGNS = new RegExp(
  [
    String.raw`\bsecretGenerator|${STRING_DATA}`,
    String.raw`\btype${AROUND}:${AROUND}(?:opaque|kubernetes\.io/(?:tls|docker|basic-auth|ssh-auth|service-account-token))`,
    String.raw`\b(?:patch|create|edit|get)(?: +-\S+(?: +[^\s-]\S*)??){0,6} +secrets?\b(?=[ /.])(?<=\b(?:kubectl|oc|k)\b.{1,200})`,
    // As logs and the server's errors name one.
    String.raw`/api/v1/(?:namespaces/[\w.-]+/)?secrets\b|\bresource${AROUND}[:=]${AROUND}secrets\b|\bsecrets? \\*"[\w.-]+\\*" is `,
  ].join('|'),
  'gi',
);

/** How often a text, readable or not, shows that it is about a Secret. */
export function countSigns(text: string): number {
  if (!/ret\b|ecr|data|type|kind/i.test(text)) return 0;
  const kinds = [...text.matchAll(KIND)].filter(([, key = '', kind = '']) =>
    /^kind$/i.test(key) ? isSecretKind(kind) : isNear(key, 'kind') && /^secret$/i.test(kind),
  );
  return kinds.length + (text.match(OTHER_SIGNS)?.length ?? 0);
}

/** Where values begin in a text that cannot be read: at a key, or at the path of a JSON Patch's operation. */
export const DATA_IN_TEXT = new RegExp(
  String.raw`${STRING_DATA}|(?<![\w./-])(?:data|literals)${AROUND}(?:[:=：]|\r?$)|\bpath${AROUND}:${AROUND}/(?:string)?data\b`,
  'im',
);

const REFERENCE_KEYS =
  /^(?:kind|name|namespace|group|apiGroup|apiVersion|version|uid|key|optional|fieldPath|controller|blockOwnerDeletion|labelSelector|annotationSelector|jsonPointers|jqPathExpressions|managedFieldsManagers|status|health|syncWave|hookPhase|syncPhase|message)$/;

/** Whether something inside another object is a Secret, and does not merely point at one. */
export function isInlineSecret(object: JsonObject): boolean {
  const keys = Object.keys(object);
  if (keys.some(isStringDataKey)) return true;
  return isSecretKind(stringAt(object, ['kind']) ?? '') && !keys.every((key) => REFERENCE_KEYS.test(key));
}

export const isOtherKindName = (kind: string): boolean =>
  /^[A-Z][A-Za-z\d]*$/.test(kind) && !isSecretKind(kind);

/** Whether a document, or a patch's target, is plainly of a kind that is no Secret. */
export function isOtherKind(document: Json | undefined): document is JsonObject {
  const kind = stringAt(document, ['kind']) ?? '';
  if (!isObject(document) || !isOtherKindName(kind)) return false;
  const mayHaveData =
    isNear(kind, 'configmap') ||
    kind === 'ControllerRevision' ||
    /\..*\//.test(stringAt(document, ['apiVersion']) ?? '');
  return mayHaveData || !Object.keys(document).some(isEncodedKey);
}

/** A CRD or an OpenAPI document names a Secret's fields, and has none of its values. */
export const isSchema = (document: Json): boolean =>
  isOtherKind(document)
    ? document['kind'] === 'CustomResourceDefinition'
    : /^[23]\./.test(stringAt(document, ['openapi']) ?? stringAt(document, ['swagger']) ?? '');

/** With a `---` missing, the next object's `kind` wins over the Secret's. */
export const hasSecretAtTop = (text: string): boolean =>
  countSigns((text.match(/^(?:[kind]{3,5}|type)\b.*/gim) ?? []).join('\n')) > 0;

/** Whether a text that cannot be read says that it is of a kind that is no Secret. */
export function namesOtherKind(text: string): boolean {
  const kinds = Array.from(text.matchAll(/^[ \t{]*"?kind"?: *["']?(\w+)/gm), ([, kind = '']) => kind);
  const objects = text.match(/^[ \t{]*"?apiVersion"?:/gm)?.length ?? 0;
  return (
    kinds.length >= Math.max(1, objects) &&
    kinds.every(isOtherKindName) &&
    kinds.some((kind) => kind !== 'List')
  );
}
