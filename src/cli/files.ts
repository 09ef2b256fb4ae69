import { createReadStream } from 'node:fs';
import { LIMITS } from '../engine/internal.ts';
import { playground } from '../inputs/playground.ts';
import { writeSavedFile } from '../state/saved-file.ts';
import { UsageError, type Request } from './arguments.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readText(file: string | undefined): Promise<string> {
  if (file === undefined) return '';
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > LIMITS.paneBytes)
        throw new Error(`it is larger than the limit of ${LIMITS.paneBytes / 2 ** 20} MiB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `cannot read ${file === '-' ? 'standard input' : file}: ${REASONS[code] ?? message}.`,
    );
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** The files as a saved Playground, or nothing if none was named. */
export async function savedFileFor({ files, strategy }: Request): Promise<string | undefined> {
  if (strategy === undefined && Object.values(files).every((file) => file === undefined)) return undefined;
  const [original, modified, live] = [
    await readText(files.original),
    await readText(files.modified),
    await readText(files.live),
  ];
  // A manifest with no Original is a file to apply. A two-way diff against Live would remove all that it leaves out.
  const fitting = !(original + modified + live).includes('apiVersion')
    ? 'merge-patch'
    : original === ''
      ? 'kubectl-apply'
      : 'strategic-merge-patch';
  return writeSavedFile({
    view: 'playground',
    inputs: playground({ original, modified, live, strategy: strategy ?? fitting }),
  });
}
