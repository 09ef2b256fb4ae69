import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, LIMITS, manifestsAmong, requireFewObjects } from '../engine/internal.ts';
import type { TextFile } from '../report/files.ts';
import { UsageError } from './usage.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
const TOO_LARGE = `larger than the limit of ${LIMITS.paneBytes / 2 ** 20} MiB`;

export async function readFile(path: string): Promise<TextFile> {
  const name = path === '-' ? 'standard input' : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path, { highWaterMark: 2 ** 20 })) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.paneBytes) throw new Error(`it is ${TOO_LARGE}`);
      chunks.push(chunk);
    }
    return { name, text: decodeText(Buffer.concat(chunks)) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `cannot read ${name}: ${REASONS[code] ?? message.replace(/^It /, 'it ').replace(/\.$/, '')}.`,
    );
  }
}

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Whether a folder stands for the file at this path inside it. */
export const isManifestPath = (path: string): boolean =>
  /\.(?:ya?ml|json)$/i.test(path) && !path.split(/[\\/]/).some((part) => part.startsWith('.'));

/** Has no documents, and so says that there is nothing. */
export const NO_OBJECTS: TextFile = {
  name: 'nothing',
  text: '{"apiVersion":"v1","kind":"List","items":[]}',
  isFetched: true,
};

function filesIn(folder: string): string[] {
  const found = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(isManifestPath)
    .toSorted()
    .map((path) => join(folder, path));
  if (found.length === 0) throw new UsageError(`${folder} has no .yaml, .yml or .json file.`);
  return found;
}

/** The files, and those at any depth of the folders. `choose` may leave out some of a folder's. */
export async function readPaths(
  paths: readonly string[],
  choose = (files: TextFile[]) => files,
): Promise<TextFile[]> {
  const files: TextFile[] = [];
  let size = 0;
  for (const given of paths) {
    const [isMany, own] = [isFolder(given), [] as TextFile[]];
    for (const path of isMany ? filesIn(given) : [given]) {
      const file = await readFile(path);
      size += file.text.length;
      if (size > LIMITS.paneBytes) throw new UsageError(`with ${file.name}, the files are ${TOO_LARGE}.`);
      own.push(file);
    }
    files.push(...(isMany ? choose(own) : own));
  }
  return files;
}

/** The files of Original, Modified or Live. `onSkip` hears of those in a folder that are no manifests. */
export async function readManifests(
  paths: readonly string[],
  onSkip: (note: string) => void,
): Promise<TextFile[]> {
  const files = await readPaths(paths, (all) => {
    const { manifests, note } = manifestsAmong(all);
    if (note) onSkip(note);
    return manifests;
  });
  requireFewObjects(files.map(({ text }) => text));
  return files;
}
