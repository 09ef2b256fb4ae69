import { isObject, jsonEqual, type Json, type JsonObject, type Scalar } from '../value/json.ts';
import { stringAt, type Path } from '../value/path.ts';
import {
  isHarmlessInGenerator,
  isHarmlessInOperation,
  isHarmlessKey,
  isHarmlessValue,
  isKustomizationField,
  isNaming,
  isWrappedToken,
  looksLikeKey,
} from './harmless.ts';
import { isDistinctive, isOrdinary } from './ordinary.ts';
import type { Placeholders } from './placeholders.ts';
import type { Scope } from './scope.ts';
import { withoutScriptedValues } from './scripts.ts';
import {
  countSigns,
  isEncodedKey,
  isGeneratorKey,
  isInlineSecret,
  isOtherKind,
  isSchema,
  isSecretKind,
  isStringDataKey,
} from './signs.ts';
import { mapEntries, mapItems } from './walk.ts';

/** What the walk over one document needs of the text around it. */
export interface Surroundings {
  placeholders: Placeholders;
  scope: Scope;
  /** Told of each place whose value is replaced. */
  onHidden(path: Path, isCopy?: boolean): void;
  /** Told of proof that a Secret is in play. */
  onSecret(): void;
  /** The documents in a text inside a value, each as `redact` makes it; nothing if it cannot be read. */
  embedded(text: string, path: Path, redact: Redact): string | undefined;
  /** False for a key with no colon, which is the tail of a value: `{a: one,two}`. */
  isWrittenAsKey(key: string): boolean;
}

export type Redact = (redactor: DocumentRedactor, document: Json) => Json;

const asDocument: Redact = (redactor, document) => redactor.document(document);
const isLastApplied = (path: Path) => /last-applied/.test(String(path.at(-1)));
const keysOf = (value: Json | undefined) => (isObject(value) ? Object.keys(value) : []);
const isOperation = (object: JsonObject) =>
  Object.hasOwn(object, 'op') || (Object.hasOwn(object, 'path') && !keysOf(object).some(isEncodedKey));

const isKustomization = (object: JsonObject) =>
  /^(?:Kustomization|Component)$/.test(stringAt(object, ['kind']) ?? '') ||
  (!Object.hasOwn(object, 'kind') &&
    Object.keys(object).some((key) => /^(?:resources|patches\w*)$/.test(key) || isGeneratorKey(key)));

/** Where an admission review or an audit event holds the object of its request. */
const isRequestObject = (holder: JsonObject, key: string) =>
  /^(?:requestObject|responseObject)$/.test(key) ||
  (/^(?:object|oldObject)$/.test(key) && Object.hasOwn(holder, 'operation'));

/** Takes the values of Secrets out of documents. Whatever may be a Secret keeps only what is known to be harmless. */
export class DocumentRedactor {
  readonly #around: Surroundings;
  readonly #scope: Scope;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#scope = around.scope;
  }

  /** A whole document. One that names no other kind may be a Secret, a part of one, or a patch for one. */
  document(value: Json): Json {
    if (Array.isArray(value)) return value.map((item) => this.document(item));
    if (!isObject(value)) return this.#scope.hasSecret ? this.#secret(value) : this.other(value);
    const kind = stringAt(value, ['kind']) ?? '';
    if (isSchema(value)) return value;
    if (isKustomization(value))
      return this.#fields(value, [], (key) => isKustomizationField(key) || isGeneratorKey(key));
    if (kind.endsWith('List') && Array.isArray(value['items'])) return this.#list(value, kind);
    if (isOtherKind(value)) return this.other(value);
    if (isSecretKind(kind) || this.#scope.isUnidentified(value)) return this.secret(value);
    return kind === '' && isOperation(value) ? this.#operation(value) : this.#fragment(value);
  }

  /** A patch with the kustomization's `target` for it, if it has one. */
  patch(patch: Json, target: Json | undefined): Json {
    const kind = stringAt(target, ['kind']);
    if (isSecretKind(kind ?? '')) this.#around.onSecret();
    const isForOther = kind ? isOtherKind(target) : this.#scope.isOtherName(stringAt(target, ['name']));
    const isObjectItself = isObject(patch) && this.#scope.isUnidentified(patch);
    return isForOther && !isObjectItself ? this.other(patch) : this.document(patch);
  }

  /** A Secret, for all that can be told. */
  secret(value: Json): Json {
    this.#around.onSecret();
    return this.#secret(value);
  }

  #list(list: JsonObject, kind: string): Json {
    const holdsOthers = kind !== 'List' && !isSecretKind(kind);
    if (isSecretKind(kind)) this.#around.onSecret();
    return mapEntries(list, (child, key) => {
      if (key !== 'items') return this.#field(child, [key]);
      return holdsOthers ? this.other(child, [key]) : this.document(child);
    });
  }

  /** Whether what a fragment or a patch puts at `path` may be a Secret's. Its `data` may, even with no Secret in sight. */
  #mayBeSecret(value: Json, [top, ...rest]: Path): boolean {
    const field = String(top);
    if (isStringDataKey(field)) this.#around.onSecret();
    if (this.#scope.isOtherField(field, rest.length > 0 ? [String(rest[0])] : keysOf(value))) return false;
    if (this.#scope.hasSecret || isStringDataKey(field)) return true;
    // Plain JSON has `data` too, but no Secret's is a list or a map of maps.
    const values = isObject(value) ? Object.values(value) : [value];
    return isEncodedKey(field) && rest.length < 2 && values.some((each) => typeof each !== 'object');
  }

  #field(value: Json, path: Path): Json {
    return this.#mayBeSecret(value, path) ? this.#secret(value, path, true) : this.other(value, path);
  }

  #fragment(fragment: JsonObject): Json {
    const isForOther =
      this.#scope.isOtherName(stringAt(fragment, ['metadata', 'name'])) ||
      Object.entries(fragment).some(([key, child]) => this.#scope.isOtherField(key, keysOf(child)));
    return this.#fields(fragment, [], (key) => isForOther && key === 'metadata');
  }

  #hide(value: Scalar, path: Path): Scalar {
    const { placeholders } = this.#around;
    const isEncoded = isEncodedKey(String(path[0]));
    if (value !== null && value !== '') this.#around.onHidden(path);
    // A label is hidden for safety's sake, and is no reason to rename what shares its value.
    if (!/^(?:labels|annotations)$/.test(String(path[1])))
      placeholders.watch(value, isEncoded, (plain) => isDistinctive(plain, String(path.at(-1))));
    return placeholders.for(value, isEncoded);
  }

  #key(key: string, child: Json, path: Path): string {
    const isStray = (child === null && !this.#around.isWrittenAsKey(key)) || isWrappedToken(key, child);
    if (isHarmlessKey(path, key) && !isStray) return key;
    const { placeholders } = this.#around;
    this.#around.onHidden(['a key that may be a value']);
    placeholders.watch(key, false, (plain) => isDistinctive(plain, ''));
    return placeholders.forKey(key, !looksLikeKey(key));
  }

  /** What stands at `path` in a Secret, or in a fragment that may be for one. */
  #secret(value: Json, path: Path = [], isFragment = false): Json {
    if (Array.isArray(value))
      return mapItems(value, path, (item, place) => this.#secret(item, place, isFragment));
    if (isObject(value)) {
      const keyFor = (key: string, child: Json) => this.#key(key, child, path);
      return mapEntries(value, (child, key) => this.#secret(child, [...path, key], isFragment), keyFor);
    }
    const [top, field, key] = path;
    if (isHarmlessValue(path, String(value))) return top === 'metadata' ? this.other(value, path) : value;
    if (typeof value === 'string' && isLastApplied(path)) {
      const copy = this.#around.embedded(value, path, (redactor, inner) => redactor.#secret(inner));
      if (copy !== undefined) return copy;
    }
    // Selectors go by labels, and a fragment's annotations may as well be for the object beside the Secret.
    const isKept = field === 'labels' || (field === 'annotations' && isFragment && this.#scope.hasOthers);
    const isTag = top === 'metadata' && isKept && path.length === 3 && isOrdinary(String(value), String(key));
    return isTag ? value : this.#hide(value, path);
  }

  #operation(operation: JsonObject): Json {
    const pointer = stringAt(operation, ['path']) ?? '?';
    const tokens = pointer === '' ? [] : pointer.replace(/^[/.]/, '').split('/');
    const target = tokens.map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'));
    const value = operation['value'] ?? null;
    const isWhole = target.length === 0;
    if (isWhole ? !this.#scope.hasSecret : !this.#mayBeSecret(value, target))
      return mapEntries(operation, (child, key) =>
        key === 'value' && isWhole
          ? this.document(child)
          : this.other(child, key === 'value' ? target : [key]),
      );
    const redact = (child: Json, key: string) => {
      if (typeof child === 'string' && isHarmlessInOperation(key, child)) return child;
      if (key !== 'value') return this.#secret(child, ['operation', key]);
      return isWhole ? this.document(child) : this.#secret(child, target, true);
    };
    return mapEntries(operation, redact, (key, child) => this.#key(key, child, []));
  }

  #generator(value: Json, path: Path = []): Json {
    if (Array.isArray(value)) return mapItems(value, path, (item, place) => this.#generator(item, place));
    if (isObject(value)) {
      const keyFor = (key: string, child: Json) => this.#key(key, child, path[1] === 'literals' ? path : []);
      return mapEntries(value, (child, key) => this.#generator(child, [...path, key]), keyFor);
    }
    if (isHarmlessInGenerator(path, String(value))) return value;
    const [, name, literal] = /^([\w.-]+)=([^=][^]*)$/.exec(String(value)) ?? [];
    if (name === undefined || literal === undefined) return this.#hide(value, ['secretGenerator', ...path]);
    return `${name}=${this.#hide(literal.replace(/^(["'])([^]*)\1$/, '$2'), ['secretGenerator', name])}`;
  }

  #inlinePatch(patch: Json, path: Path, target?: Json): Json {
    if (typeof patch !== 'string') return this.patch(patch, target);
    if (/^[\w./-]+\.(?:ya?ml|json)$/.test(patch)) return patch;
    const read = this.#around.embedded(patch, path, (redactor, inner) => redactor.patch(inner, target));
    if (read !== undefined) return read;
    if (countSigns(patch) > 0) this.#around.onSecret();
    return jsonEqual(this.patch(patch, target), patch) ? patch : this.#hide(patch, path);
  }

  /** A field that is not `known` is judged as a fragment's is. */
  #fields(object: JsonObject, path: Path, isKnown: (key: string) => boolean = () => true): Json {
    const redact = (child: Json, key: string): Json => {
      const place = [...path, key];
      if (!isKnown(key)) return this.#field(child, place);
      if (isGeneratorKey(key)) {
        this.#around.onSecret();
        return this.#generator(child);
      }
      if (key === 'patch' && (String(path.at(-2)).startsWith('patches') || path.at(-1) === 'patches'))
        return this.#inlinePatch(child, place, object['target']);
      if (key === 'patchesStrategicMerge' && Array.isArray(child))
        return mapItems(child, place, (patch, at) => this.#inlinePatch(patch, at));
      if (!isRequestObject(object, key)) return this.other(child, place);
      const subject = stringAt(object, ['kind', 'kind']) ?? stringAt(object, ['objectRef', 'resource']);
      if (isSecretKind(subject ?? '')) this.#around.onSecret();
      return this.document(child);
    };
    const keyFor = (key: string, child: Json) =>
      isKnown(key) || !this.#mayBeSecret(child, [key]) ? key : this.#key(key, child, []);
    return mapEntries(object, redact, keyFor);
  }

  /** A part of another kind of object. It is kept, but for Secrets inside it and copies of their values. */
  other(value: Json, path: Path = []): Json {
    if (Array.isArray(value)) return mapItems(value, path, (item, place) => this.other(item, place));
    if (isObject(value)) return isInlineSecret(value) ? this.secret(value) : this.#fields(value, path);
    if (typeof value !== 'string' || isNaming(path, value)) return value;
    const { copies } = this.#around.placeholders;
    const hasSign = countSigns(value) > 0;
    if (hasSign || (copies.size > 0 && isLastApplied(path))) {
      const read = this.#around.embedded(value, path, asDocument);
      if (read !== undefined) return read;
    }
    const hide = (text: string) => String(this.#hide(text, path));
    const script = hasSign ? withoutScriptedValues(value, hide) : value;
    const kept = copies.replaceIn(script);
    if (kept !== script) this.#around.onHidden(path, true);
    return kept;
  }
}
