import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { KUSTOMIZATION_NAMES } from '../engine/internal.ts';
import type { ReportCache } from '../report/cache.ts';
import type { TextFile } from '../report/files.ts';
import { isFolder, NO_OBJECTS } from './files.ts';
import { isOnPath, runRenderer } from './renderer.ts';
import { secretTextsFor } from './kustomization-files.ts';

/** The kustomization that a path is, or holds. */
export function kustomizationAt(path: string): string | undefined {
  const candidates = isFolder(path) ? KUSTOMIZATION_NAMES.map((name) => join(path, name)) : [path];
  return candidates.find((file) => KUSTOMIZATION_NAMES.includes(basename(file)) && existsSync(file));
}

/** Both are off unless asked for, but a kuberc file can ask. */
const NO_PLUGINS = ['--enable-alpha-plugins=false', '--enable-helm=false'];

/** The output of the user's kustomize or kubectl, or else of our own reader. */
export async function renderKustomization(cache: ReportCache, path: string): Promise<TextFile> {
  const folder = dirname(path);
  const program = ['kustomize', 'kubectl'].find(isOnPath);
  const text = program
    ? await runRenderer(
        program,
        [program === 'kubectl' ? 'kustomize' : 'build', ...NO_PLUGINS, resolve(folder)],
        {
          subject: folder,
          secretTexts: () => secretTextsFor(folder),
          // At Go's usual setting, much of a large build goes on collecting garbage.
          env: { GOGC: process.env['GOGC'] ?? '400' },
        },
      )
    : await (await import('./overlay.ts')).buildUnaided(cache, path);
  return { name: folder, text: text.trim() === '' ? NO_OBJECTS.text : text, isRendered: true };
}
