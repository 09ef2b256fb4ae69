import type { Json } from '../value/json.ts';
import { DocumentRedactor } from './documents.ts';
import type { Placeholders } from './placeholders.ts';
import { countSigns, isOtherKind } from './signs.ts';
import { placeIn, stretchesOf, writeLike, type Replacement, type Stretch } from './stretches.ts';

const LEFT_OUT = '# Left out: this could not be read, and may hold the values of a Secret.\n';
const DEEPEST_EMBEDDING = 4;
const BARE_WORD = /[{,]\s*["']?([\w.$/-]+)["']?\s*(?=[,}#])/g;
const COMMENT = /(?<=^|\s)#.*/gm;

/** With a `---` missing, the next object's `kind` wins over the Secret's. */
const hasSecretAtTop = (text: string) =>
  countSigns((text.match(/^(?:kind|type)\b.*/gim) ?? []).join('\n')) > 0;

/** One pass over a screen's texts. It takes for granted that a Secret is in play, and notes whether one is. */
export class Pass {
  readonly replacements: Omit<Replacement, 'text'>[] = [];
  metSecret = false;
  readonly #placeholders: Placeholders;
  readonly #depth: number;

  constructor(placeholders: Placeholders, depth = 0) {
    this.#placeholders = placeholders;
    this.#depth = depth;
  }

  #embedded(text: string, mayBeSecret: boolean, onHidden: (place: string) => void): string | undefined {
    const stretches = this.#depth < DEEPEST_EMBEDDING ? stretchesOf(text) : [{ text }];
    const inner = new Pass(this.#placeholders, this.#depth + 1);
    const written = inner.text(text, stretches);
    this.metSecret ||= inner.metSecret;
    const documents = stretches.flatMap((stretch: Stretch) => stretch.documents ?? [null]);
    if (documents.some((document) => typeof document !== 'object' || document === null)) return undefined;
    if (!mayBeSecret && !inner.metSecret) return this.#placeholders.withoutCopies(text);
    for (const { place } of inner.replacements)
      if (place) onHidden(`${place.replace(/^.*?: /, '')}, in a copy`);
    return written;
  }

  /** `text` is what the document was read from, if it was. */
  redactorFor(document: Json, text = ''): DocumentRedactor {
    const bareWords = new Set(Array.from(text.matchAll(BARE_WORD), ([, word]) => word));
    const onHidden = (field: string) =>
      this.replacements.push({ what: 'value', place: placeIn(document, field) });
    return new DocumentRedactor({
      placeholders: this.#placeholders,
      onHidden,
      onSecret: () => (this.metSecret = true),
      embedded: (inner, mayBeSecret) => this.#embedded(inner, mayBeSecret, onHidden),
      isWrittenAsKey: (key) => !bareWords.has(key),
    });
  }

  #document(document: Json, text: string): Json {
    const redactor = this.redactorFor(document, text);
    const isDisguised = isOtherKind(document) && !Array.isArray(document['items']) && hasSecretAtTop(text);
    this.metSecret ||= isDisguised || (!isOtherKind(document) && countSigns(text) > 0);
    return isDisguised ? redactor.secret(document) : redactor.document(document);
  }

  text(text: string, stretches: Stretch[]): string {
    const read = stretches
      .map((stretch) => (stretch.documents ? stretch.text.replaceAll(COMMENT, '') : ''))
      .join('');
    this.metSecret ||= countSigns(text) > countSigns(read);
    const documents = stretches.flatMap((stretch) =>
      (stretch.documents ?? []).map((document) => this.#document(document, stretch.text)),
    );
    const written = writeLike(text, documents);
    const isBare = documents.length === 0 && /\S/.test(text.replaceAll(COMMENT, ''));
    if (isBare || stretches.some((stretch) => !stretch.documents)) {
      this.replacements.push({ what: 'unreadable' });
      return LEFT_OUT + written;
    }
    if ((text.match(COMMENT)?.length ?? 0) > (written.match(COMMENT)?.length ?? 0))
      this.replacements.push({ what: 'comments' });
    return written;
  }
}
