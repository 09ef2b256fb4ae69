// Our own reader of kustomizations. It brings RE2 with it, so it is loaded only where it is used.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  attempt,
  buildKustomization,
  decodeText,
  formatDocument,
  isObject,
  LIMITS,
  overlayInputs,
  PatchError,
  readKustomization,
  joinPath,
  type LookUp,
} from '../engine/internal.ts';
import type { ReportCache } from '../report/cache.ts';
import { documentsIn, faultAt, valuesOf, type TextFile } from '../report/files.ts';
import type { Files } from '../report/plan.ts';
import { readFile } from './files.ts';
import { secretTextsFor } from './kustomization-files.ts';
import { withoutValues } from './hidden-values.ts';
import { UsageError } from './usage.ts';

/** Reads the files of a tree as they are asked for, and keeps them in `named`. */
async function openTree(cache: ReportCache, path: string) {
  const file = await readFile(path);
  const named = new Map<string, TextFile>();
  const lookUp: LookUp = (given) => {
    const name = join(dirname(path), given);
    const stats = existsSync(name) ? statSync(name) : undefined;
    if (!stats?.isFile()) return undefined;
    if (stats.size > LIMITS.paneBytes) throw new UsageError(`${name} is too large to read.`);
    const text = named.get(given)?.text ?? attempt(() => decodeText(readFileSync(name)));
    if (text instanceof PatchError) throw new UsageError(faultAt(text, { name, text: '' }).message);
    named.set(given, { name, text });
    return valuesOf(documentsIn(cache, [{ name, text }]));
  };
  const [document = null] = valuesOf(documentsIn(cache, [file]));
  return { file, document, named, lookUp };
}

/** A kustomization with the files of its tree, to be shown as patches over a base. */
export async function readOverlay(
  cache: ReportCache,
  path: string,
  base?: TextFile[],
): Promise<Pick<Files, 'original' | 'modified' | 'named'>> {
  const { file, document, named, lookUp } = await openTree(cache, path);
  const original = base && valuesOf(documentsIn(cache, base));
  const inputs = attempt(() => overlayInputs({ original, modified: [document], lookUp }));
  // The plan finds the same fault, and says where it is.
  if (inputs instanceof PatchError || base) return { original: base ?? [], modified: [file], named };
  const unread = inputs.gaps.find(({ what }) => what === 'resource');
  if (unread)
    throw new UsageError(
      `${path} names ${unread.name}, which is no file or kustomization here. Give the output of kustomize build for its base as --original.`,
    );
  // Where its own files are all the base there is, findings can point into them.
  const own = readKustomization(isObject(document) ? document : {}).resources.map((each) =>
    joinPath('', each.path),
  );
  const files = own.flatMap((name) => named.get(name) ?? []);
  if (files.length < own.length) return { original: [], modified: [file], named };
  return {
    original: files,
    modified: [file],
    named: new Map([...named].filter(([name]) => !own.includes(name))),
  };
}

export async function buildUnaided(cache: ReportCache, path: string): Promise<string> {
  const { document, lookUp } = await openTree(cache, path);
  const built = attempt(() => buildKustomization(document, lookUp));
  if (!(built instanceof PatchError))
    return built.map((object) => formatDocument(object, 'yaml')).join('---\n');
  const why = withoutValues(built.message, secretTextsFor(dirname(path)));
  throw new UsageError(`${path}: ${why} Neither kustomize nor kubectl is on the PATH.`);
}
