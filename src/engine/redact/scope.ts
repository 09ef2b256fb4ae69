import { isKustomization } from '../overlay/kustomization.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import {
  isDataKey,
  isEncodedKey,
  isOtherKind,
  isOtherKindName,
  isSecretKind,
  isStringDataKey,
} from './signs.ts';

const SECRET_FIELDS = /^(?:apiVersion|kind|metadata|type|immutable)$/;

const nameOf = (document: Json | undefined) => stringAt(document, ['metadata', 'name']);

function holdsData(value: Json | undefined): boolean {
  if (!isObject(value)) return false;
  return Object.entries(value).some(
    ([key, child]) => (isEncodedKey(key) && isObject(child)) || holdsData(child),
  );
}

/** The names, and the keys under `data`, of some objects. */
class Objects {
  readonly names = new Set<string>();
  readonly keys = new Set<string>();

  add(object: JsonObject): void {
    this.names.add(nameOf(object) ?? '');
    for (const field of Object.keys(object).filter(isDataKey))
      for (const key of Object.keys(objectAt(object, [field]) ?? {})) this.keys.add(key);
  }
}

/** What the input as a whole holds. That decides what a fragment or a patch, which names no kind, may be for. */
export class Scope {
  hasSecret: boolean;
  readonly #secrets = new Objects();
  readonly #others = new Objects();
  /** The top-level fields that objects of other kinds have. */
  readonly #otherFields = new Set<string>();
  readonly #isOtherPicked: boolean;

  /** `kinds` are those that the user gave to fragments. */
  constructor(documents: readonly Json[], kinds: readonly string[]) {
    this.hasSecret = kinds.some(isSecretKind);
    this.#isOtherPicked = !this.hasSecret && kinds.some(isOtherKindName);
    for (const kind of kinds.filter(isOtherKindName)) this.#addKind(kind);
    for (const document of documents) this.#add(document);
  }

  #addKind(kind: string): void {
    for (const field of kind === 'ConfigMap' ? ['data', 'binaryData'] : ['spec', 'status'])
      this.#otherFields.add(field);
  }

  #add(document: Json): void {
    if (!isObject(document)) return;
    const kind = stringAt(document, ['kind']) ?? '';
    if (kind.endsWith('List')) return listAt(document, ['items']).forEach((item) => this.#add(item));
    if (isSecretKind(kind)) return this.#secrets.add(document);
    if (!isOtherKind(document) || isKustomization(document)) return;
    this.#others.add(document);
    this.#addKind(kind);
    for (const field of Object.keys(document)) if (!SECRET_FIELDS.test(field)) this.#otherFields.add(field);
  }

  get hasOthers(): boolean {
    return this.#otherFields.size > 0;
  }

  /** Whether only objects that are no Secrets have this name. */
  isOtherName(name: string | undefined): boolean {
    return Boolean(name && this.#others.names.has(name) && !this.#secrets.names.has(name));
  }

  /** Whether a top-level field, with these keys in it, is for an object of another kind. */
  isOtherField(field: string, keys: readonly string[] = []): boolean {
    if (isStringDataKey(field) || !this.#otherFields.has(field)) return false;
    if (!isEncodedKey(field) || !this.hasSecret) return true;
    return keys.some((key) => this.#others.keys.has(key)) && !keys.some((key) => this.#secrets.keys.has(key));
  }

  /** Whether a document with no usable kind is a whole object with `data`, and so may be a Secret whose kind is lost. */
  isUnidentified(document: JsonObject): boolean {
    const keys = Object.keys(document);
    if (!keys.some(isEncodedKey) && !holdsData(document['metadata'])) return false;
    if (keys.some((key) => /^\W*(?:apiVersion|kind)/i.test(key))) return true;
    const name = nameOf(document);
    return name !== undefined && !this.#isOtherPicked && !this.isOtherName(name);
  }
}
