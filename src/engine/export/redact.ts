import { toBase64 } from '../text/base64.ts';
import type { KindName } from '../schema/model.ts';
import { compactJson, formatDocument } from '../text/format.ts';
import { readSource } from '../text/source.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';

const NAMES_SECRET = /kind[\\"']*\s*:\s*[\\"']*Secret(?:List)?\b/;
const MENTIONS_VALUES = /\b(?:data|stringData)\b/;
const UNREADABLE = '# Left out: this could not be read, and may hold the values of a Secret.\n';
const DEEPEST_EMBEDDING = 4;

const mapValues = (object: Record<string, Json>, map: (value: Json, key: string) => Json) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

class Redactor {
  /** Placeholders by the base64 of the value, so that `data` and `stringData` agree. */
  readonly placeholders = new Map<string, string>();
  unreadable = 0;

  #hide(value: Json, field: string): Json {
    if (isObject(value))
      return mapValues(value, (child, key) => (key === '$patch' ? child : this.#hide(child, field)));
    if (Array.isArray(value)) return value.map((item) => this.#hide(item, field));
    if (value === null || value === '') return value;
    const identity = field === 'data' ? String(value) : toBase64(String(value));
    const placeholder = this.placeholders.get(identity) ?? `redacted-${this.placeholders.size + 1}`;
    this.placeholders.set(identity, placeholder);
    return field === 'data' ? toBase64(placeholder) : placeholder;
  }

  /** `mayBeSecret` holds for what names no kind of its own: a fragment, a patch, or an operation. */
  #value(value: Json, mayBeSecret: boolean, depth: number): Json {
    if (typeof value === 'string')
      return NAMES_SECRET.test(value) || (mayBeSecret && /^\s*[[{]|\n/.test(value))
        ? this.text(value, mayBeSecret, depth + 1)
        : value;
    if (Array.isArray(value)) return value.map((item) => this.#value(item, mayBeSecret, depth));
    if (!isObject(value)) return value;
    const kind = stringAt(value, ['kind']);
    const isSecret =
      kind === undefined ? mayBeSecret : kind === 'Secret' || (kind === 'AdmissionReview' && mayBeSecret);
    const target = /^\/(data|stringData)(?:\/|$)/.exec(stringAt(value, ['path']) ?? '')?.[1];
    return mapValues(value, (child, key) => {
      const field = key === 'value' ? target : key === 'data' || key === 'stringData' ? key : undefined;
      return isSecret && field ? this.#hide(child, field) : this.#value(child, isSecret, depth);
    });
  }

  text(text: string, mayBeSecret: boolean, depth = 0): string {
    if (!MENTIONS_VALUES.test(text)) return text;
    const sources = depth > DEEPEST_EMBEDDING ? undefined : attempt(() => readSource(text));
    if (!sources || sources instanceof PatchError) {
      this.unreadable++;
      return UNREADABLE;
    }
    const documents = sources.map(({ value }) =>
      typeof value === 'string' ? value : this.#value(value, mayBeSecret, depth),
    );
    if (documents.every((document, index) => jsonEqual(document, sources[index]?.value))) return text;
    // Written afresh, since comments and prompt lines may repeat a value.
    if (depth > 0 && text.startsWith('{"'))
      return compactJson(documents[0] ?? null) + (text.endsWith('\n') ? '\n' : '');
    return documents
      .map((document) =>
        formatDocument(document, documents.length === 1 && /^\s*[[{]/.test(text) ? 'json' : 'yaml'),
      )
      .join('---\n');
  }
}

/** The texts of one screen with each Secret value replaced, wherever it is repeated. Equal values stay equal. */
export function redactSecrets(
  texts: readonly string[],
  { kind }: { kind?: KindName } = {},
): { texts: string[]; count: number } {
  if (kind?.kind !== 'Secret' && !texts.some((text) => NAMES_SECRET.test(text)))
    return { texts: [...texts], count: 0 };
  const redactor = new Redactor();
  return {
    texts: texts.map((text) => redactor.text(text, true)),
    count: redactor.placeholders.size + redactor.unreadable,
  };
}
