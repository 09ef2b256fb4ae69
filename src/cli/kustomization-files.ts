import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  attempt,
  countSecretSigns,
  KUSTOMIZATION_NAMES,
  listAt,
  parseDocuments,
  PatchError,
} from '../engine/internal.ts';
import { isFolder } from './files.ts';

/** The fields that may name another kustomization. Any file must be inside the folder of the one that names it. */
const FOLDER_FIELDS = ['resources', 'bases', 'components', 'generators', 'transformers', 'validators'];

const textAt = (path: string): string | undefined =>
  existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined;

const kustomizationIn = (folder: string) =>
  KUSTOMIZATION_NAMES.map((name) => textAt(join(folder, name))).find((text) => text !== undefined) ?? '';

/** The paths that the kustomization in a folder builds on, as it writes them. */
export function pathsNamedIn(folder: string): string[] {
  const documents = attempt(() => parseDocuments(kustomizationIn(folder)));
  if (documents instanceof PatchError) return [];
  return FOLDER_FIELDS.flatMap((field) => listAt(documents[0], [field])).filter(
    (path) => typeof path === 'string',
  );
}

/** The texts of a tree that may hold a Secret's value. They may be broken, so any word is tried as a file's name. */
export function secretTextsFor(root: string): string[] {
  const folders = new Set([resolve(root)]);
  const texts: string[] = [];
  for (const folder of folders) {
    const own = kustomizationIn(folder);
    const named = [...new Set(own.split(/[\s,="'[\]{}]+/))].flatMap(
      (word) => textAt(join(folder, word)) ?? [],
    );
    const isManifest = (text: string) => /^kind:/m.test(text);
    const hasSigns = countSecretSigns(own) > 0;
    texts.push(
      ...[own, ...named].filter((text) => countSecretSigns(text) > 0 || (hasSigns && !isManifest(text))),
    );
    for (const path of pathsNamedIn(folder))
      if (isFolder(resolve(folder, path))) folders.add(resolve(folder, path));
  }
  return texts;
}
