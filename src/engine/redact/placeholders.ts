import { bytesOfBase64, textOfBytes, toBase64 } from '../text/base64.ts';
import { isSopsMask } from '../text/sops-mask.ts';
import { isObject, type Scalar } from '../value/json.ts';
import { Copies } from './copies.ts';
import { isDistinctive as isDistinctiveUnder, SHORTEST_COPY } from './ordinary.ts';

/** How the placeholder with a serial number is written. */
export interface Spelling {
  /** `bytes` are what it stands for, where it stands alone. With `isMalformed` it must be no name and no base64. */
  text(serial: number, bytes?: string, isMalformed?: boolean): string;
  number(serial: number): number;
  boolean(value: boolean): boolean;
}

/** For people to read: `redacted-1`. */
export const numbered = (word: string): Spelling => ({
  text: (serial) => `${word}-${serial}`,
  number: (serial) => serial,
  boolean: () => true,
});

function isJsonObject(text: string): boolean {
  try {
    return /^\s*\{/.test(text) && isObject(JSON.parse(text));
  } catch {
    return false;
  }
}

/** Not a variable that stands for one. */
const PASSWORD_IN_URL = /:\/\/[^\s:/@]{0,100}:(?![$%{<])([^\s/@]{1,200})@/g;

const bytesOf = (text: string) => (/^[ -~\n]*$/.test(text) ? text : atob(toBase64(text)));

/** Stands in for values. Equal values get equal placeholders, and each keeps what a server judges it by. */
export class Placeholders {
  readonly copies = new Copies();
  readonly #spelling: Spelling;
  readonly #serials = new Map<string, number>();

  constructor(spelling: Spelling) {
    this.#spelling = spelling;
  }

  get count(): number {
    return this.#serials.size;
  }

  #serialOf(bytes: string): number {
    const line = bytes.endsWith('\n') ? bytes.slice(0, -1) : bytes;
    const serial = this.#serials.get(line) ?? this.#serials.size + 1;
    this.#serials.set(line, serial);
    return serial;
  }

  /** A registry's credentials must stay JSON, and the newline that `echo` adds is often the fault. */
  #forBytes(bytes: string): string {
    if (isSopsMask(bytes)) return bytes;
    const end = bytes.endsWith('\n') ? '\n' : '';
    const name = this.#spelling.text(this.#serialOf(bytes), bytes.slice(0, bytes.length - end.length));
    return (isJsonObject(bytes) ? `{"${name}":{}}` : name) + end;
  }

  /** A number stays a number. In `data`, good base64 stays good and bad stays bad. */
  for(value: Scalar, isEncoded = false): Scalar {
    if (value === null || value === '') return value;
    if (typeof value === 'boolean') return this.#spelling.boolean(value);
    if (typeof value !== 'string') return this.#spelling.number(this.#serialOf(String(value)));
    if (!isEncoded) return this.#forBytes(bytesOf(value));
    const decoded = bytesOfBase64(value);
    if (decoded === undefined) return this.#spelling.text(this.#serialOf(bytesOf(value)), '', true);
    // The server stores base64 that was broken into lines in another spelling.
    return btoa(this.#forBytes(decoded)) + (btoa(decoded) === value ? '' : '\n');
  }

  /** A key that the server would refuse stays one. */
  forKey(key: string, isMalformed: boolean): string {
    const name = this.#spelling.text(this.#serialOf(bytesOf(key)), '', isMalformed);
    return isMalformed ? name.replace('-', ' ') : name;
  }

  /** From now on this value is one of `copies`: in base64, and plain too if it is distinctive. */
  watch(value: Scalar, isEncoded: boolean, isDistinctive: (plain: string) => boolean = () => true): void {
    if (value === null || typeof value === 'boolean') return;
    const written = String(value);
    const decoded = isEncoded && typeof value === 'string' ? bytesOfBase64(written) : undefined;
    const bytes = decoded ?? bytesOf(written);
    if (bytes.length < SHORTEST_COPY || isSopsMask(bytes)) return;
    this.copies.add(btoa(bytes), btoa(this.#forBytes(bytes)));
    const plain = (decoded === undefined ? written : textOfBytes(decoded)).trim();
    if (!isDistinctive(plain)) return;
    const name = this.#spelling.text(this.#serialOf(bytes));
    this.copies.add(plain, name);
    this.copies.add(JSON.stringify(plain).slice(1, -1), name);
    for (const [, password = ''] of plain.matchAll(PASSWORD_IN_URL))
      this.watch(password, false, (alone) => isDistinctiveUnder(alone, 'password'));
  }
}
