import {
  ABOUT,
  attempt,
  isTool,
  PatchError,
  planRelease,
  type CaseOptions,
  type Json,
  type ObjectRole,
  type OwnPatch,
  type Plan,
  type Release,
  type SenderId,
  type Sent,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { chartFilesAmong } from './chart-files.ts';
import { clusterOf, problemAmong } from './cluster.ts';
import { documentsIn, readFile, valuesOf, type FiledDocument, type TextFile } from './files.ts';
import { asBuilt, asOverlay, treeIn, type Tree } from './joined-files.ts';
import { requireShowable } from './size.ts';
import { holdsEmptyList, OBJECT_ROLES, problemAt } from './source.ts';
import type { Problem } from './types.ts';

export interface Files {
  original?: TextFile[];
  modified?: TextFile[];
  /** Absent, it equals Original. With no documents, nothing is there. */
  live?: TextFile[];
  patch?: TextFile;
  /** Only the CRDs and OpenAPI documents in them count. */
  crds?: TextFile[];
  /** CRDs, OpenAPI documents and other objects that the cluster holds, in any mix. */
  surroundings?: TextFile[];
  /** What a kustomization names, by the path that it gives. */
  named?: ReadonlyMap<string, TextFile>;
}

export interface PlanInputs extends Files {
  sender: SenderId;
  options: CaseOptions;
  patchTarget?: Omit<OwnPatch, 'body'>;
  /** One document of each input, to be taken for one object. */
  picks?: Record<ObjectRole, number>;
  /** Of a pane that holds a tree, the folder to build. */
  overlay?: string;
}

export const INPUTS = [...OBJECT_ROLES, 'patch', 'crds', 'surroundings'] as const;
export type Input = (typeof INPUTS)[number];
export type Documents = Record<Input, FiledDocument[]>;

/** What is wrong, and in which input and file, if any is to blame. */
export interface Fault {
  input?: Input;
  file?: TextFile;
  problem: Problem;
}

export interface ReadPlan {
  documents: Documents;
  faults: Fault[];
  /** That of Modified. */
  tree?: Tree;
  /** The panes whose `documents` are what their tree builds. */
  built?: ObjectRole[];
  /** Absent if a text cannot be read. */
  release?: Release;
  /** Absent after any fault. */
  plan?: Plan<Sent>;
}

function readInputs(cache: ReportCache, inputs: PlanInputs): Pick<ReadPlan, 'documents' | 'faults'> {
  const faults: Fault[] = [];
  const read = (input: Input) =>
    [inputs[input] ?? []].flat().flatMap((file) => {
      const documents = readFile(cache, file, OBJECT_ROLES.includes(input as ObjectRole));
      const problem =
        documents instanceof PatchError ? problemAt(documents) : problemOf(cache, input, documents);
      if (problem) faults.push({ input, file, problem });
      return documents instanceof PatchError ? [] : documents;
    });
  return { documents: Object.fromEntries(INPUTS.map((input) => [input, read(input)])) as Documents, faults };
}

function problemOf(cache: ReportCache, input: Input, documents: FiledDocument[]): Problem | undefined {
  const second = documents[1]?.source;
  if (input === 'patch' && second)
    return {
      code: 'invalid-patch',
      message: 'A request carries one patch, and this is a second document.',
      range: second.rangeOf([]),
    };
  if (input !== 'crds' && input !== 'surroundings') return undefined;
  return problemAmong(
    cache,
    documents.map(({ source }) => source),
    input === 'surroundings',
  );
}

/** Rendering comes before sending. The sender kustomize shows the rendering itself, so its Modified is not built here. */
function withTrees(cache: ReportCache, inputs: PlanInputs, read: ReadPlan): ReadPlan {
  if (read.faults.length > 0) return read;
  const isShown = ABOUT[inputs.sender].overlay;
  const tree = treeIn(read.documents.modified, inputs.overlay);
  const twin = isShown ? undefined : tree?.overlay;
  const trees = { original: treeIn(read.documents.original, twin), modified: isShown ? undefined : tree };
  const [documents, faults, built] = [{ ...read.documents }, [] as Fault[], [] as ObjectRole[]];
  if (tree && isShown) documents.modified = asOverlay(documents.modified, tree);
  for (const input of ['original', 'modified'] as const) {
    const own = trees[input];
    if (!own) continue;
    const result = asBuilt(cache, own, twin);
    if (result instanceof PatchError) {
      const problem = problemAt(
        new PatchError(result.code, result.message, { path: [] }),
        own.kustomization.source,
      );
      faults.push({ input, file: own.kustomization.file, problem });
    } else documents[input] = result;
    built.push(input);
  }
  return { documents, faults, tree, built };
}

function releaseOf(cache: ReportCache, inputs: PlanInputs, { documents, tree }: ReadPlan): Release {
  const { sender, options, picks, named } = inputs;
  const valuesIn = (role: ObjectRole): Json[] | undefined => {
    const values = valuesOf(documents[role]);
    // An empty file says that nothing is there. A pane says so only by an empty List.
    if (values.length === 0)
      return inputs[role]?.some(({ text, isPane }) => !isPane || holdsEmptyList(text)) ? [] : undefined;
    return picks ? [values[picks[role]] ?? null] : values;
  };
  const [original, modified, live] = OBJECT_ROLES.map(valuesIn);
  const chartFilesIn = (role: ObjectRole) =>
    isTool(inputs.sender) ? chartFilesAmong(documents[role]).slice(picks?.[role]) : undefined;
  const [body] = valuesOf(documents.patch);
  // A CRD that was pasted beside the picked object counts too.
  const beside = picks
    ? OBJECT_ROLES.flatMap((role) => documents[role].filter((_, index) => index !== picks[role]))
    : [];
  const crds = valuesOf([...documents.crds, ...beside]);
  const inNamed = (path: string) => {
    const file = named?.get(path);
    return file && valuesOf(documentsIn(cache, [file]));
  };
  return {
    cluster: clusterOf(cache, crds, valuesOf(documents.surroundings), options),
    sender,
    options,
    original,
    modified,
    live,
    chartFiles: { original: chartFilesIn('original'), modified: chartFilesIn('modified') },
    patch: body === undefined ? undefined : { ...inputs.patchTarget, body },
    isOneObject: picks && true,
    lookUp: tree?.lookUp ?? inNamed,
  };
}

/** The path of a plan's error starts with an input and the position of a document in it. */
function faultOf(error: PatchError, documents: Documents, { picks }: PlanInputs): Fault {
  const [first, index, ...path] = error.path ?? [];
  const input = INPUTS.find((name) => name === first);
  const document = input && documents[input][picks?.[input as ObjectRole] ?? Number(index)];
  if (!document) return { problem: problemAt(new PatchError(error.code, error.message)) };
  return {
    input,
    file: document.file,
    problem: problemAt(new PatchError(error.code, error.message, { path }), document.source),
  };
}

/** Texts in, one plan out, for the app and the command alike. */
export function readPlan(cache: ReportCache, inputs: PlanInputs): ReadPlan {
  const read = withTrees(cache, inputs, readInputs(cache, inputs));
  if (read.faults.length > 0) return read;
  const release = releaseOf(cache, inputs, read);
  const plan = attempt(() => {
    const planned = planRelease(release, cache.memo);
    for (const { after } of planned.objects) requireShowable(after);
    return planned;
  });
  return plan instanceof PatchError
    ? { ...read, release, faults: [faultOf(plan, read.documents, inputs)] }
    : { ...read, release, plan };
}
