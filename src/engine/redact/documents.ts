import { formatAddress } from '../value/address.ts';
import { isObject, type Json, type JsonObject, type Scalar } from '../value/json.ts';
import { stringAt, type Path } from '../value/path.ts';
import {
  isHarmlessInGenerator,
  isHarmlessInOperation,
  isHarmlessKey,
  isHarmlessValue,
  isKustomizationField,
  looksLikeKey,
} from './harmless.ts';
import type { Placeholders } from './placeholders.ts';
import { countSigns, isGeneratorKey, isInlineSecret, isOtherKind, isSecretKind } from './signs.ts';
import { mapEntries, mapItems } from './walk.ts';

/** What the walk over one document needs of the text around it. */
export interface Surroundings {
  placeholders: Placeholders;
  /** Told of each place whose value is replaced. */
  onHidden(place: string): void;
  /** Told of proof that a Secret is in play. */
  onSecret(): void;
  /** A text inside a value, as it may be shared; nothing if it cannot be read. */
  embedded(text: string, mayBeSecret: boolean): string | undefined;
  /** False for a key with no colon, which is the tail of a value: `{a: one,two}`. */
  isWrittenAsKey(key: string): boolean;
}

const isOperation = (object: JsonObject) => Object.hasOwn(object, 'op') || Object.hasOwn(object, 'path');

const isKustomization = (object: JsonObject) =>
  /^(?:Kustomization|Component)$/.test(stringAt(object, ['kind']) ?? '') ||
  (!Object.hasOwn(object, 'kind') &&
    Object.keys(object).some((key) => /^(?:resources|patches\w*)$/.test(key) || isGeneratorKey(key)));

/** Takes the values of Secrets out of documents. Whatever may be a Secret keeps only what is known to be harmless. */
export class DocumentRedactor {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** A whole document. One that names no other kind may be a Secret, a part of one, or a patch for one. */
  document(value: Json): Json {
    if (Array.isArray(value)) return value.map((item) => this.document(item));
    if (!isObject(value)) return this.secret(value);
    const kind = stringAt(value, ['kind']) ?? '';
    if (isSecretKind(kind)) this.#around.onSecret();
    if (kind === 'CustomResourceDefinition' && isOtherKind(value)) return value;
    if (isKustomization(value))
      return this.#fields(value, (key) => isKustomizationField(key) || isGeneratorKey(key));
    if (kind.endsWith('List') && Array.isArray(value['items'])) return this.#list(value, kind);
    if (isOtherKind(value)) return this.other(value);
    return kind === '' && isOperation(value) ? this.#operation(value) : this.secret(value);
  }

  #list(list: JsonObject, kind: string): Json {
    const holdsOthers = kind !== 'List' && !isSecretKind(kind);
    return mapEntries(list, (child, key) => {
      if (key !== 'items') return this.secret(child, [key]);
      return holdsOthers ? this.other(child) : this.document(child);
    });
  }

  #hide(value: Scalar, path: Path): Scalar {
    const { placeholders } = this.#around;
    const isEncoded = /^data\b/i.test(String(path[0]));
    if (value !== null && value !== '') this.#around.onHidden(formatAddress(path));
    // A label is hidden for safety's sake, and is no reason to rename what shares its value.
    if (!/^(?:labels|annotations)$/.test(String(path[1]))) placeholders.watch(value, isEncoded);
    return placeholders.for(value, isEncoded);
  }

  #key(key: string, child: Json, path: Path): string {
    if (isHarmlessKey(path, key) && (child !== null || this.#around.isWrittenAsKey(key))) return key;
    const placeholder = String(this.#hide(key, ['a key that may be a value']));
    return looksLikeKey(key) ? placeholder : placeholder.replace('-', ' ');
  }

  /** What stands at `path` in a Secret. */
  secret(value: Json, path: Path = []): Json {
    if (Array.isArray(value)) return mapItems(value, path, (item, place) => this.secret(item, place));
    if (isObject(value)) {
      const keyFor = (key: string, child: Json) => this.#key(key, child, path);
      return mapEntries(value, (child, key) => this.secret(child, [...path, key]), keyFor);
    }
    if (isHarmlessValue(path, String(value))) return path[0] === 'metadata' ? this.other(value) : value;
    const isLastApplied = typeof value === 'string' && /last-applied/.test(String(path.at(-1)));
    return (isLastApplied ? this.#around.embedded(value, true) : undefined) ?? this.#hide(value, path);
  }

  #operation(operation: JsonObject): Json {
    const pointer = stringAt(operation, ['path']) ?? '?';
    const tokens = pointer === '' ? [] : pointer.replace(/^[/.]/, '').split('/');
    const target = tokens.map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'));
    const redact = (child: Json, key: string) => {
      if (typeof child === 'string' && isHarmlessInOperation(key, child)) return child;
      return this.secret(child, key === 'value' ? target : ['operation', key]);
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

  #inlinePatch(patch: Json, target?: Json): Json {
    if (isSecretKind(stringAt(target, ['kind']) ?? '')) this.#around.onSecret();
    if (isOtherKind(target)) return this.other(patch);
    if (typeof patch !== 'string') return this.document(patch);
    const isFileName = /^[\w./-]+\.(?:ya?ml|json)$/.test(patch);
    return isFileName ? patch : (this.#around.embedded(patch, true) ?? this.#hide(patch, ['patch']));
  }

  #fields(object: JsonObject, isKnown: (key: string) => boolean = () => true): Json {
    const redact = (child: Json, key: string): Json => {
      if (!isKnown(key)) return this.secret(child, [key]);
      if (key === 'kind' || key === 'apiVersion') return child;
      if (isGeneratorKey(key)) {
        this.#around.onSecret();
        return this.#generator(child);
      }
      if (key === 'patch') return this.#inlinePatch(child, object['target']);
      if (key === 'patchesStrategicMerge' && Array.isArray(child))
        return child.map((patch) => this.#inlinePatch(patch));
      const isReviewed = (key === 'object' || key === 'oldObject') && Object.hasOwn(object, 'operation');
      if (isReviewed && isSecretKind(stringAt(object, ['kind', 'kind']) ?? '')) this.#around.onSecret();
      return isReviewed ? this.document(child) : this.other(child);
    };
    return mapEntries(object, redact, (key, child) => (isKnown(key) ? key : this.#key(key, child, [])));
  }

  /** A part of another kind of object. It is kept, but for Secrets inside it and copies of their values. */
  other(value: Json): Json {
    if (Array.isArray(value)) return value.map((item) => this.other(item));
    if (isObject(value)) {
      if (!isInlineSecret(value)) return this.#fields(value);
      this.#around.onSecret();
      return this.secret(value);
    }
    if (typeof value !== 'string') return value;
    if (countSigns(value) === 0) return this.#around.placeholders.withoutCopies(value);
    return this.#around.embedded(value, false) ?? this.#hide(value, ['a text about a Secret']);
  }
}
