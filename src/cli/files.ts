import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LIMITS } from '../engine/internal.ts';
import type { TextFile } from '../report/printed/types.ts';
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
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.paneBytes) throw new Error(`it is ${TOO_LARGE}`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot read ${name}: ${REASONS[code] ?? message}.`);
  }
  return { name, text: new TextDecoder().decode(Buffer.concat(chunks)) };
}

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function manifestsIn(folder: string): string[] {
  const found = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) => /\.(?:ya?ml|json)$/i.test(path) && !path.split(sep).some((part) => part.startsWith('.')),
    )
    .toSorted()
    .map((path) => join(folder, path));
  if (found.length === 0) throw new UsageError(`${folder} has no .yaml, .yml or .json file.`);
  return found;
}

/** The files, and the manifests at any depth of the folders. */
export async function readPaths(paths: readonly string[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  let size = 0;
  for (const path of paths.flatMap((given) => (isFolder(given) ? manifestsIn(given) : given))) {
    const file = await readFile(path);
    size += file.text.length;
    if (size > LIMITS.paneBytes) throw new UsageError(`with ${file.name}, the files are ${TOO_LARGE}.`);
    files.push(file);
  }
  return files;
}
