import { formatFieldPath, type Fault } from '../validation/faults.ts';
import type { Json } from '../value/json.ts';
import type { Path } from '../value/path.ts';
import type { Unchecked } from '../value/trace.ts';
import type { Instance, Runtime } from './instance.ts';

/** The server's name for the object as a whole. */
export const NO_FIELD: Path = ['<nil>'];

/** What checking a value against a schema has found so far. */
export class ValidationResult {
  readonly faults: Fault[] = [];
  readonly unchecked: Unchecked[] = [];
  /** A value has the wrong type or format. */
  hasMisfit = false;
  /** How many checks were made. Of alternatives that all fail, the server reports the one that got furthest. */
  checks = 0;
  readonly runtime: Runtime;
  readonly #top: Instance;

  /** Messages name each field from `top` down. */
  constructor(top: Instance, runtime: Runtime) {
    this.#top = top;
    this.runtime = runtime;
  }

  fresh(): ValidationResult {
    return new ValidationResult(this.#top, this.runtime);
  }

  absorb(other: ValidationResult): void {
    for (const fault of other.faults) this.faults.push(fault);
    this.hasMisfit ||= other.hasMisfit;
    this.checks += other.checks;
  }

  /** Here the server writes a map's key like a field. */
  #below({ field }: Pick<Instance, 'field'>): Path {
    return field.address.slice(this.#top.field.address.length);
  }

  nameOf(instance: Instance): string {
    return formatFieldPath(this.#below(instance));
  }

  #pathTo(steps: Path): Path {
    // The server joins the two halves with a dot, even before an index.
    const joint = typeof steps[0] === 'number' ? [''] : [];
    const path = [...this.#top.field.path, ...joint, ...steps];
    return path.length > 0 ? path : NO_FIELD;
  }

  #add(
    steps: Path,
    { field }: Pick<Instance, 'field'>,
    fault: Pick<Fault, 'type' | 'value' | 'detail'>,
  ): void {
    this.faults.push({ path: this.#pathTo(steps), address: field.address, ...fault });
  }

  raise(instance: Pick<Instance, 'field'>, type: Fault['type'], value?: Json, detail?: string): void {
    this.#add(this.#below(instance), instance, { type, value, detail });
  }

  invalid(instance: Instance, value: Json, complaint: string): void {
    this.raise(instance, 'Invalid value', value, `${this.nameOf(instance)} in body ${complaint}`);
  }

  misfit(instance: Instance, expected: string, found: string): void {
    this.hasMisfit = true;
    this.invalid(instance, found, `must be of type ${expected}: ${JSON.stringify(found)}`);
  }

  /** For a fault whose field the server gives only in its words. */
  unplaced(instance: Instance, detail: string): void {
    this.#add([], instance, { type: 'Invalid value', value: '', detail });
  }
}
