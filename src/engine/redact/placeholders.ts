import { bytesOfBase64, textOfBytes, toBase64 } from '../text/base64.ts';
import { isObject, type Scalar } from '../value/json.ts';

/** Anything shorter, such as `admin` or `5432`, stands elsewhere by chance. */
const SHORTEST_COPY = 6;
/** A message may cut a value short, so this much of its start is enough. */
const TELLING_START = 12;

function isJsonObject(text: string): boolean {
  try {
    return isObject(JSON.parse(text));
  } catch {
    return false;
  }
}

function withoutStartsOf(message: string, value: string, placeholder: string): string {
  const start = value.slice(0, TELLING_START);
  const [before = '', ...rests] = message.split(start);
  const tails = rests.map((rest) => {
    let agreed = 0;
    while (agreed < rest.length && rest[agreed] === value[start.length + agreed]) agreed++;
    return rest.slice(agreed);
  });
  return [before, ...tails].join(placeholder);
}

/** Stands in for values. Equal values get equal placeholders, and each keeps what a server judges it by. */
export class Placeholders {
  readonly #word: string;
  readonly #numbers = new Map<string, number>();
  readonly #copies = new Map<string, string>();
  #longestFirst?: [string, string][];

  constructor(word: string) {
    this.#word = word;
  }

  get count(): number {
    return this.#numbers.size;
  }

  #numberOf(bytes: string): number {
    const number = this.#numbers.get(bytes) ?? this.#numbers.size + 1;
    this.#numbers.set(bytes, number);
    return number;
  }

  /** A registry's credentials must stay JSON, and the newline that `echo` adds is often the fault. */
  #forBytes(bytes: string): string {
    const end = bytes.endsWith('\n') ? '\n' : '';
    const name = `${this.#word}-${this.#numberOf(end ? bytes.slice(0, -1) : bytes)}`;
    return (bytes.startsWith('{') && isJsonObject(bytes) ? `{"${name}":{}}` : name) + end;
  }

  /** A number stays a number. In `data`, good base64 stays good and bad stays bad. */
  for(value: Scalar, isEncoded = false): Scalar {
    if (value === null || value === '') return value;
    if (typeof value === 'boolean') return true;
    const decoded = isEncoded && typeof value === 'string' ? bytesOfBase64(value) : undefined;
    if (decoded !== undefined) return toBase64(this.#forBytes(decoded));
    const bytes = atob(toBase64(String(value)));
    return typeof value === 'string' ? this.#forBytes(bytes) : this.#numberOf(bytes);
  }

  /** From now on this value is looked for elsewhere too, plain and in base64. */
  watch(value: Scalar, isEncoded = false): void {
    if (value === null || typeof value === 'boolean') return;
    const written = String(value);
    const decoded = isEncoded && typeof value === 'string' ? bytesOfBase64(written) : undefined;
    const plain = decoded === undefined ? written : textOfBytes(decoded);
    const placeholder = String(this.for(written, decoded !== undefined));
    const [asPlain, asEncoded] =
      decoded === undefined ? [placeholder, toBase64(placeholder)] : [atob(placeholder), placeholder];
    const name = /[a-z]+-\d+/.exec(asPlain)?.[0] ?? '';
    this.#copies.set(plain.trim(), name);
    this.#copies.set(JSON.stringify(plain.trim()).slice(1, -1), name);
    this.#copies.set(decoded === undefined ? toBase64(plain) : written.trim(), asEncoded);
    this.#copies.delete('');
    this.#longestFirst = undefined;
  }

  get #watched(): [string, string][] {
    return (this.#longestFirst ??= [...this.#copies].sort(([a], [b]) => b.length - a.length));
  }

  withoutCopies(text: string): string {
    return this.#watched.reduce(
      (rest, [value, placeholder]) =>
        value.length < SHORTEST_COPY || value.length > rest.length
          ? rest
          : rest.replaceAll(value, placeholder),
      text,
    );
  }

  /** A message also loses values that it cuts short, and short ones that it quotes. */
  withoutQuotations(message: string): string {
    return this.#watched.reduce((rest, [value, placeholder]) => {
      if (value.length >= SHORTEST_COPY) return withoutStartsOf(rest, value, placeholder);
      return ['"', "'", '`'].reduce(
        (text, quote) => text.replaceAll(quote + value + quote, quote + placeholder + quote),
        rest,
      );
    }, this.withoutCopies(message));
  }
}
