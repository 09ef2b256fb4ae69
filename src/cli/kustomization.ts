import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, isObject, PatchError, readKustomization } from '../engine/internal.ts';
import type { Desk } from '../report/desk.ts';
import { documentsIn, valuesOf } from '../report/printed/sources.ts';
import type { Files, TextFile } from '../report/printed/types.ts';
import { isFolder, readFile } from './files.ts';
import { UsageError } from './usage.ts';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** The kustomization that a path is, or holds. */
export function kustomizationAt(path: string): string | undefined {
  const candidates = isFolder(path) ? NAMES.map((name) => join(path, name)) : [path];
  return candidates.find((file) => NAMES.includes(basename(file)) && existsSync(file));
}

/** A kustomization with the files that it names. A base that is a folder or a URL is for kustomize itself to build. */
export async function readOverlay(
  desk: Desk,
  path: string,
  hasBase: boolean,
): Promise<Pick<Files, 'original' | 'modified' | 'named'>> {
  const file = await readFile(path);
  const [document] = valuesOf(documentsIn(desk, [file]));
  const read = attempt(() => readKustomization(isObject(document) ? document : {}));
  // The plan finds the same fault, and says where it is.
  if (read instanceof PatchError) return { modified: [file] };
  const readBeside = async (names: string[]) => {
    const files = new Map<string, TextFile>();
    for (const name of names) {
      const beside = join(dirname(path), name);
      if (existsSync(beside) && !isFolder(beside)) files.set(name, await readFile(beside));
    }
    return files;
  };
  const [resources, patches] = [
    await readBeside(read.resources),
    await readBeside(read.missing.map((patch) => patch.file)),
  ];
  const unread = read.resources.find((name) => !resources.has(name));
  if (unread !== undefined && !hasBase)
    throw new UsageError(
      `${path} names ${unread}, which is no file beside it. Give the output of kustomize build for its base as --original.`,
    );
  return { original: [...resources.values()], modified: [file], named: patches };
}
