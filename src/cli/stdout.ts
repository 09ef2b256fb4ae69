import { fstatSync, writeFileSync } from 'node:fs';
import { UsageError } from './usage.ts';

/** Prints a line. Unlike `console.log` it fails if the text does not arrive, so that half an answer never passes for one. */
export async function printLine(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // The stream does not notice that a full disk took only a part.
    if (fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, `${text}\n`);
    await new Promise<void>((resolve, reject) => {
      stdout.once('error', reject).write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
    });
  } catch (error) {
    throw new UsageError(`cannot write to standard output: ${(error as Error).message}.`);
  }
}
