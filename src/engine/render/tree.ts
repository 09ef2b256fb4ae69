import { code } from '../explain/wording.ts';
import { overlayEach } from '../overlay/apply.ts';
import {
  readKustomization,
  type Kustomization,
  type ListedPatch,
  type LookUp,
} from '../overlay/kustomization.ts';
import { describeId, idOf } from '../overlay/targets.ts';
import { isObject, type Json } from '../value/json.ts';
import { requireFewEnough } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Path } from '../value/path.ts';
import { joinPath, KUSTOMIZATION_NAMES } from './paths.ts';

/** What kustomize would do or read, and we do not. */
export interface Gap {
  what: 'field' | 'resource' | 'patch';
  /** The field's name, or the path. */
  name: string;
  /** The file that has the field, if that is not the first kustomization. */
  file?: string;
  /** The entry of the first kustomization that has it or leads to it. */
  entry: Path;
}

/** Resources, and the patches of components that are still to be laid over them. */
export interface Gathered {
  resources: Json[];
  patches: ListedPatch[];
  gaps: Gap[];
}

interface Visit {
  folder: string;
  /** The folders that led here. */
  above: string[];
  /** Absent in the first kustomization. */
  entry?: Path;
}

/** Bases that each name the next one twice would take for ever. */
const MOST_VISITS = 2000;

const keyOf = (resource: Json) => describeId(idOf(resource));

export const gapsIn = ({ notRun, missing }: Kustomization): Gap[] => [
  ...notRun.map((name): Gap => ({ what: 'field', name, entry: [name] })),
  ...missing.map(({ file, entry }): Gap => ({ what: 'patch', name: file, entry })),
];

class Walk {
  readonly #lookUp: LookUp;
  #visits = 0;

  constructor(lookUp: LookUp) {
    this.#lookUp = lookUp;
  }

  /** With `given`, the bases are built already, and only what they lack is added. */
  gather(read: Kustomization, into: Gathered, visit: Visit, given?: ReadonlySet<string>): void {
    for (const { path, entry: own } of read.resources) {
      const [name, entry] = [joinPath(visit.folder, path), visit.entry ?? own];
      const documents = this.#lookUp(name)?.filter((document) => document !== null);
      if (documents) into.resources.push(...documents.filter((document) => !given?.has(keyOf(document))));
      else if (!given) this.#addBase(name, into, { ...visit, entry }, path);
      requireFewEnough(into.resources.length);
    }
    for (const { path, entry } of read.components)
      this.#enter(joinPath(visit.folder, path), 'Component', into, { entry, ...visit }, path);
  }

  #addBase(folder: string, into: Gathered, from: Required<Visit>, written: string): void {
    const base: Gathered = { resources: [], patches: [], gaps: [] };
    this.#enter(folder, 'Kustomization', base, from, written);
    const isPartial = base.gaps.length > 0;
    const built = within(folder, from.entry, () =>
      overlayEach(base.resources, base.patches, {}, () => isPartial),
    );
    into.gaps.push(...base.gaps);
    // What is not run, such as `namePrefix`, may be all that tells two copies of a base apart.
    const taken = new Set(into.gaps.length > 0 ? into.resources.map(keyOf) : []);
    into.resources.push(...built.flatMap(({ after }) => (after && !taken.has(keyOf(after)) ? [after] : [])));
  }

  #enter(folder: string, kind: string, into: Gathered, from: Required<Visit>, written: string): void {
    const { entry } = from;
    const file = KUSTOMIZATION_NAMES.map((name) => joinPath(folder, name)).find((name) => this.#lookUp(name));
    if (file === undefined) return void into.gaps.push({ what: 'resource', name: written, entry });
    const [document] = this.#lookUp(file) ?? [];
    const above = [...from.above, from.folder];
    const read = within(file, entry, () => {
      const fault = (message: string) => new PatchError('invalid-input', message);
      if (above.includes(folder)) throw fault('It leads back to itself.');
      if (++this.#visits > MOST_VISITS)
        throw fault(`The tree has more than ${MOST_VISITS} bases and components.`);
      if (!isObject(document)) throw fault('It is no kustomization.');
      if ((document['kind'] ?? 'Kustomization') !== kind)
        throw fault(`Its \`kind\` must be \`${kind}\` here.`);
      return readKustomization(document, (path) => this.#lookUp(joinPath(folder, path)));
    });
    this.gather(read, into, { folder, above, entry });
    into.gaps.push(...gapsIn(read).map((gap) => ({ ...gap, file, entry })));
    into.patches.push(...read.patches.map((patch) => ({ ...patch, entry, among: into.resources.length })));
  }
}

/** A fault in another file is placed at the entry that leads there. */
function within<T>(file: string, entry: Path, run: () => T): T {
  const result = attempt(run);
  if (!(result instanceof PatchError)) return result;
  throw new PatchError(result.code, `In ${code(file)}: ${result.message}`, { path: entry });
}

/**
 * Follows `resources` and `components`, up to the point at which the kustomization's own patches run. A `base` stands
 * for all the folders under `resources`.
 */
export function followTree(read: Kustomization, lookUp: LookUp, base?: readonly Json[]): Gathered {
  const gathered: Gathered = { resources: [...(base ?? [])], patches: [], gaps: [] };
  new Walk(lookUp).gather(read, gathered, { folder: '', above: [] }, base && new Set(base.map(keyOf)));
  return gathered;
}
