import { formatAddress, stringAt, type Path } from '../value/path.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { numbered, Placeholders } from './placeholders.ts';
import { placeIn, stretchesOf, writeLike, type Redaction, type Replacement } from './stretches.ts';
import { mapEntries, mapItems } from './walk.ts';

const NAME = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd)|token|(?:api|access|secret|private|account|license)[_.-]?key|(?:client|app|jwt|[_.-])secret|credentials?)`;
const CREDENTIAL_NAME = new RegExp(`${NAME}$`, 'i');

/** Each pattern's match is the credential itself. */
const IN_TEXT = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  // The same in base64, as kubeconfigs hold it.
  /LS0tLS1CRUdJTiB(?:SU0Eg|FQyBQ|QUklW|PUEVO)[\w+/=]+/g,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]+(?=@)/g,
  /\b(?:AKIA[A-Z\d]{16}|gh[pousr]_\w{30,}|glpat-[\w-]{20,}|xox[abpr]-[\w-]{10,}|eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]+)/g,
  /(?<=\bBearer )[\w.~+/=-]{12,}/g,
  new RegExp(
    String.raw`(?<=[=: "'])(?<=${NAME}(?:\\?["'])? ?(?:=|: |:(?=\\?")) ?(?:\\?["'])?)[^\s"'\\,;&{[|>][^\s"'\\,;&]*`,
    'gi',
  ),
];
const WORTH_READING = new RegExp(
  `${NAME}|PRIVATE KEY|LS0tLS1|://\\S{0,200}@|AKIA|gh[pousr]_|glpat|xox|eyJ|Bearer`,
  'i',
);
/** A switch, a path, a variable, or what is hidden already. */
const NO_CREDENTIAL =
  /^(?:true|false|null|\/.*|\$[({A-Z_].*|\{\{.*|(?:\{")?(?:redacted|hidden)-\d+\W*|cmVkYWN0ZWQt.*|eyJyZWRhY3RlZC.*)?$/s;

class Search {
  readonly placeholders = new Placeholders(numbered('hidden'));
  found: Path[] = [];

  #hide(value: string, path: Path, isEncoded = false): string {
    if (NO_CREDENTIAL.test(value)) return value;
    this.found.push(path);
    this.placeholders.watch(value, isEncoded);
    return String(this.placeholders.for(value, isEncoded));
  }

  inText(text: string, path: Path = []): string {
    if (!WORTH_READING.test(text)) return text;
    return IN_TEXT.reduce(
      (rest, pattern) => rest.replaceAll(pattern, (value) => this.#hide(value, path)),
      text,
    );
  }

  /** `name` is the key, the variable's name or the flag that the value goes by. */
  inValue(value: Json, path: Path = [], name = ''): Json {
    if (Array.isArray(value)) {
      const flagBefore = (place: Path) =>
        /^--?[\w-]+$/.exec(stringAt(value, [Number(place.at(-1)) - 1]) ?? '')?.[0];
      return mapItems(value, path, (item, place) => this.inValue(item, place, flagBefore(place)));
    }
    if (isObject(value)) {
      if (value['kind'] === 'CustomResourceDefinition') return value;
      const valueName = stringAt(value, ['name']) ?? stringAt(value, ['path']);
      return mapEntries(value, (child, key) =>
        this.inValue(child, [...path, key], key === 'value' ? valueName : key),
      );
    }
    if (typeof value !== 'string') return value;
    if (CREDENTIAL_NAME.test(name)) return this.#hide(value, path, path[0] === 'binaryData');
    const [copy] = /last-applied/.test(name) ? (stretchesOf(value)[0]?.documents ?? []) : [];
    return copy === undefined ? this.inText(value, path) : writeLike(value, [this.inValue(copy, path)]);
  }
}

/** The texts without what looks like a credential outside a Secret. This is a guess, so it is only offered. */
export function hideCredentials(texts: readonly string[]): Redaction {
  const search = new Search();
  const replacements: Replacement[] = [];
  const noting = <T>(text: number, document: Json, hide: () => T): T => {
    search.found = [];
    const hidden = hide();
    for (const path of search.found) {
      const place = path.length > 0 ? formatAddress(path) : 'a comment, or text that cannot be read';
      replacements.push({ text, what: 'value', place: placeIn(document, place) });
    }
    return hidden;
  };
  const hidden = texts.map((text, index) => {
    if (!WORTH_READING.test(text)) return text;
    const stretches = stretchesOf(text);
    const documents = stretches.flatMap((stretch) => stretch.documents ?? []);
    const cleaned = documents.map((document) => noting(index, document, () => search.inValue(document)));
    const isReadable = stretches.every((stretch) => stretch.documents);
    if (isReadable && !jsonEqual(cleaned, documents)) return writeLike(text, cleaned);
    const inText = (part: string) => noting(index, null, () => search.inText(part));
    return isReadable
      ? text.replaceAll(/(?<=^|\s)#.*/gm, inText)
      : search.placeholders.copies.replaceIn(inText(text));
  });
  return { texts: hidden, replacements, values: search.placeholders.count };
}
