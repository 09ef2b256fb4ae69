import { isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { childAt, type Path } from '../value/path.ts';
import type { Unchecked } from '../value/trace.ts';
import { unsupported, type Fault } from './faults.ts';
import type { ResourceType } from '../schema/model.ts';
import type { PartSource } from '../value/part.ts';

/** What all the fields of one object share. */
interface Review {
  faults: Fault[];
  /** Places that the server does not look at in this object, so that no measured rule holds there. */
  unread?: Path[];
  unchecked?: Unchecked[];
  old?: JsonObject;
}

const NO_FIELDS: Field[] = [];

const stepInto = (field: Field, step: string | number) => field.at(step);

/** A place in a decoded object, set or not, at which faults are raised. Its path is only built for a fault. */
export class Field {
  readonly value: Json | undefined;
  readonly review: Review;
  private readonly parent?: Field;
  private readonly step: string | number;
  private readonly spelling?: () => Path;

  constructor(
    value: Json | undefined,
    review: Review,
    parent?: Field,
    step: string | number = '',
    spelling?: () => Path,
  ) {
    this.value = value ?? undefined;
    this.review = review;
    this.parent = parent;
    this.step = step;
    this.spelling = spelling;
  }

  /** Where the field is. */
  get address(): Path {
    return this.parent ? [...this.parent.address, this.step] : [];
  }

  /** What the server calls it. */
  get path(): Path {
    return this.spelling?.() ?? (this.parent ? [...this.parent.path, this.step] : []);
  }

  /** Decoding has dropped empty fields, except pointers and those that Go always writes. */
  get isSet(): boolean {
    return this.value !== undefined;
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  get number(): number | undefined {
    return typeof this.value === 'number' || typeof this.value === 'bigint' ? Number(this.value) : undefined;
  }

  /** The same position in the stored object. */
  get old(): Json | undefined {
    return this.parent ? (childAt(this.parent.old, this.step) ?? undefined) : this.review.old;
  }

  at(step: string | number, ...more: (string | number)[]): Field {
    const field = new Field(childAt(this.value, step), this.review, this, step);
    return more.length === 0 ? field : more.reduce(stepInto, field);
  }

  /** Several fields of this struct, in the order of their names. */
  fields<Names extends string[]>(...names: Names): { [Index in keyof Names]: Field } {
    return names.map((name) => this.at(name)) as { [Index in keyof Names]: Field };
  }

  /** A map's entry, which the server writes as `limits[cpu]`. */
  key(name: string): Field {
    return new Field(childAt(this.value, name), this.review, this, name, () => [...this.path, `[${name}]`]);
  }

  /** The same field, where the server blames `other`, or the steps below it. */
  calledAs(other: Field, ...steps: (string | number)[]): Field {
    return this.spelled(() => [...other.path, ...steps]);
  }

  spelled(spelling: () => Path): Field {
    return new Field(this.value, this.review, this.parent, this.step, spelling);
  }

  /** The same place with another value, such as its key. */
  holding(value: Json | undefined): Field {
    return new Field(value, this.review, this.parent, this.step, this.spelling);
  }

  items(): Field[] {
    return Array.isArray(this.value)
      ? this.value.map((item, index) => new Field(item, this.review, this, index))
      : NO_FIELDS;
  }

  itemsAt(step: string, ...more: string[]): Field[] {
    return this.at(step, ...more).items();
  }

  /** The field of this name in each item. */
  inEach(name: string): Field[] {
    return this.items().map((item) => item.at(name));
  }

  texts(): string[] {
    return this.items().map(({ text }) => text);
  }

  keys(): string[] {
    return isObject(this.value) ? Object.keys(this.value) : [];
  }

  /** Returns the fault, so that the caller can add `advice` or `rivals`. */
  raise(type: Fault['type'], value?: Json, detail?: string): Fault {
    const fault = { path: this.path, address: this.address, type, value, detail };
    this.review.faults.push(fault);
    return fault;
  }

  /** Says what the server checks here, and the model cannot. */
  leaveUnchecked(reason: string): void {
    this.review.unchecked?.push({ reason, address: this.address });
  }

  /** The same, unless the write leaves the field as it was: then it has passed already. */
  notChecked(reason: string): void {
    if (this.isSet && !jsonEqual(this.value, this.old)) this.leaveUnchecked(reason);
  }

  required(detail?: string): Fault {
    return this.raise('Required value', undefined, detail);
  }

  /** `rivals` cannot stand together: removing either cures the fault. */
  forbidden(detail: string, ...rivals: Field[]): Fault {
    const fault = this.raise('Forbidden', undefined, detail);
    if (rivals.length > 0) fault.rivals = rivals.map((rival) => rival.address);
    return fault;
  }

  invalid(detail: string, shown: Json = this.value ?? ''): Fault {
    return this.raise('Invalid value', shown, detail);
  }

  /** An invalid value that removing any one of `rivals` cures. */
  clashes(detail: string, rivals: Field[], shown?: Json): void {
    this.invalid(detail, shown).rivals = rivals.map(({ address }) => address);
  }

  duplicate(shown: Json = this.value ?? ''): Fault {
    return this.raise('Duplicate value', shown);
  }

  unsupported(options: readonly Json[], shown: Json = this.value ?? ''): Fault {
    return this.raise('Unsupported value', shown, unsupported([], shown, options).detail);
  }
}

/** The faults that a check finds in a value on its own. */
export function faultsIn(value: Json | undefined, check: (field: Field) => void): Fault[] {
  const faults: Fault[] = [];
  check(new Field(value, { faults }));
  return faults;
}

/** One write under review. Its objects are decoded and defaulted, so each field has its schema's type. */
export interface Write {
  readonly type: ResourceType & { readonly parts: PartSource };
  readonly object: JsonObject;
  /** What is stored, on an update. */
  readonly old: JsonObject | undefined;
  /** The object, as a field that knows `old` and adds to `faults`. */
  readonly root: Field;
  readonly faults: Fault[];
  readonly unchecked: Unchecked[];
  /** What validation itself remarks, whether or not the write passes. */
  readonly warnings: string[];
}

export type Validator = (write: Write) => void;

export function startWrite(object: JsonObject, old: JsonObject | undefined, type: Write['type']): Write {
  const [faults, unchecked]: [Fault[], Unchecked[]] = [[], []];
  const root = new Field(object, { faults, unchecked, old });
  return { type, object, old, root, faults, unchecked, warnings: [] };
}
