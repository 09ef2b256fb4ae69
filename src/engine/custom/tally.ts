import { formatFieldPath, type Fault } from '../validation/faults.ts';
import type { Json } from '../value/json.ts';
import type { Path } from '../value/path.ts';
import type { Unchecked } from '../value/unchecked.ts';
import type { Runtime } from './engines.ts';
import type { Site } from './site.ts';

/** The server's name for the object as a whole. */
export const NO_FIELD: Path = ['<nil>'];

/** What checking a value against a schema has found so far. */
export class Tally {
  readonly faults: Fault[] = [];
  readonly unchecked: Unchecked[] = [];
  /** A value has the wrong type or format. */
  hasMisfit = false;
  /** How many checks were made. Of alternatives that all fail, the server reports the one that got furthest. */
  checks = 0;
  readonly runtime: Runtime;
  readonly #top: Site;

  /** Messages name each field from `top` down. */
  constructor(top: Site, runtime: Runtime) {
    this.#top = top;
    this.runtime = runtime;
  }

  fresh(): Tally {
    return new Tally(this.#top, this.runtime);
  }

  absorb(other: Tally): void {
    for (const fault of other.faults) this.faults.push(fault);
    this.hasMisfit ||= other.hasMisfit;
    this.checks += other.checks;
  }

  /** Here the server writes a map's key like a field. */
  #below({ field }: Pick<Site, 'field'>): Path {
    return field.address.slice(this.#top.field.address.length);
  }

  nameOf(site: Site): string {
    return formatFieldPath(this.#below(site));
  }

  #pathTo(steps: Path): Path {
    // The server joins the two halves with a dot, even before an index.
    const joint = typeof steps[0] === 'number' ? [''] : [];
    const path = [...this.#top.field.path, ...joint, ...steps];
    return path.length > 0 ? path : NO_FIELD;
  }

  raise(site: Pick<Site, 'field'>, type: Fault['type'], value?: Json, detail?: string): void {
    this.faults.push({
      path: this.#pathTo(this.#below(site)),
      address: site.field.address,
      type,
      value,
      detail,
    });
  }

  invalid(site: Site, value: Json, complaint: string): void {
    this.raise(site, 'Invalid value', value, `${this.nameOf(site)} in body ${complaint}`);
  }

  misfit(site: Site, expected: string, found: string): void {
    this.hasMisfit = true;
    this.invalid(site, found, `must be of type ${expected}: ${JSON.stringify(found)}`);
  }

  /** For a fault whose field the server gives only in its words. */
  unplaced(site: Site, detail: string): void {
    this.faults.push({
      path: this.#pathTo([]),
      address: site.field.address,
      type: 'Invalid value',
      value: '',
      detail,
    });
  }
}
