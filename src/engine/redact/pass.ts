import { formatAddress, stringAt, type Path } from '../value/path.ts';
import { compactJson } from '../text/format.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { DocumentRedactor, type Redact } from './documents.ts';
import type { Placeholders } from './placeholders.ts';
import type { Scope } from './scope.ts';
import { countSigns, DATA_IN_TEXT, hasSecretAtTop, isOtherKind, isSchema } from './signs.ts';
import { placeIn, stretchesOf, writeLike } from './stretches.ts';

const DEEPEST_EMBEDDING = 4;
const BARE_WORD = /[{,]\s*["']?([\w.$/-]+)["']?\s*(?=[,}#])/g;

/** A script or a log often reads as YAML too: as one long text, or a map of its fragments. */
const isManifest = (document: Json) =>
  Array.isArray(document) || (isObject(document) && Object.keys(document).every((key) => !/\s/.test(key)));

/** The text that documents were read from. It shows what reading loses, such as a repeated key. */
export class Origin {
  readonly text: string;
  #bareWords?: Set<string | undefined>;
  #hasSecretAtTop?: boolean;

  constructor(text: string) {
    this.text = text;
  }

  get hasSecretAtTop(): boolean {
    return (this.#hasSecretAtTop ??= !/^items:|^---/m.test(this.text.slice(3)) && hasSecretAtTop(this.text));
  }

  isBareWord(word: string): boolean {
    this.#bareWords ??= new Set(Array.from(this.text.matchAll(BARE_WORD), ([, each]) => each));
    return this.#bareWords.has(word);
  }
}

export interface InputDocument {
  value: Json;
  origin: Origin;
  /** What a kustomization says that this patch is for. */
  target?: Json;
}

export type OnHidden = (place: string) => void;

/** One pass over an input's documents: the one door through which they leave. */
export class Pass {
  metSecret = false;
  readonly scope: Scope;
  readonly #placeholders: Placeholders;

  constructor(placeholders: Placeholders, scope: Scope) {
    this.#placeholders = placeholders;
    this.scope = scope;
  }

  #embedded(text: string, redact: Redact, onHidden: () => void, depth: number): string | undefined {
    const stretches = depth < DEEPEST_EMBEDDING ? stretchesOf(text) : [];
    const documents = stretches.flatMap((stretch) => stretch.documents ?? [null]);
    const isWrapped = stretches.map((stretch) => stretch.text).join('') !== text;
    if (documents.length === 0 || isWrapped || !documents.every(isManifest)) return undefined;
    const redactor = this.#redactor(new Origin(text), onHidden, depth + 1);
    const hidden = documents.map((document) => redact(redactor, document));
    return jsonEqual(hidden, documents) && !/(?:^|\s)#/.test(text)
      ? text
      : this.#rewritten(text, documents, hidden);
  }

  /** A comment may hold a value too, so it goes where the text is a Secret's. */
  #rewritten(text: string, documents: Json[], hidden: Json[]): string {
    const isAboutSecret = documents.some((document) => !isOtherKind(document)) && countSigns(text) > 0;
    return isAboutSecret || !jsonEqual(hidden, documents) ? writeLike(text, hidden) : text;
  }

  #redactor(
    origin: Origin,
    onHidden: (path: Path, isCopy?: boolean) => void,
    depth: number,
  ): DocumentRedactor {
    return new DocumentRedactor({
      placeholders: this.#placeholders,
      scope: this.scope,
      onHidden,
      onSecret: () => (this.metSecret = true),
      embedded: (text, path, redact) => this.#embedded(text, redact, () => onHidden(path), depth),
      isWrittenAsKey: (key) => !origin.isBareWord(key),
    });
  }

  /** Whether a document that names no other kind shows a sign, outside of what is another kind's. */
  #showsSign({ value, origin }: InputDocument): boolean {
    if (isOtherKind(value) || isSchema(value) || Array.isArray(value)) return false;
    if (!isObject(value) || !isManifest(value))
      return (
        countSigns(origin.text) > 0 || (DATA_IN_TEXT.test(origin.text) && !this.scope.isOtherField('data'))
      );
    const own = Object.entries(value).filter(([key]) => key !== 'spec' && !this.scope.isOtherField(key));
    return origin.hasSecretAtTop || countSigns(compactJson(Object.fromEntries(own))) > 0;
  }

  document(document: InputDocument, onHidden: OnHidden = () => {}): Json {
    const { value, origin, target } = document;
    const note = (path: Path, isCopy?: boolean) =>
      onHidden(placeIn(value, formatAddress(path)) + (isCopy ? ', a copy of a Secret’s value' : ''));
    const redactor = this.#redactor(origin, note, 0);
    const isList = stringAt(value, ['kind'])?.endsWith('List');
    if (isOtherKind(value) && !isList && origin.hasSecretAtTop) return redactor.secret(value);
    this.metSecret ||= this.#showsSign(document);
    return redactor.patch(value, target);
  }
}

/**
 * What `run` makes of an input in the last of a few passes: one learns whether a Secret is in play, and one its values,
 * so that their copies are found wherever they stand. Nothing if there is nothing to hide.
 */
export function inPasses<T>(placeholders: Placeholders, scope: Scope, run: (pass: Pass) => T): T | undefined {
  const first = new Pass(placeholders, scope);
  run(first);
  scope.hasSecret ||= first.metSecret;
  if (!scope.hasSecret && placeholders.count === 0) return undefined;
  const known = placeholders.copies.size;
  const result = run(new Pass(placeholders, scope));
  return placeholders.copies.size === known ? result : run(new Pass(placeholders, scope));
}
