import * as v from 'valibot';
import { PatchError } from '../engine/internal.ts';
import { hidden, type Hidden } from '../inputs/hidden.ts';
import { scene, type Scene } from './scene.ts';

/** Raise it only together with a migration: every released version opens for ever. */
export const FORMAT_VERSION = 1;

export function requireKnownVersion(version: number): void {
  if (version === FORMAT_VERSION) return;
  throw new PatchError(
    'invalid-input',
    `It has format version ${version}, and this Patchbay reads version ${FORMAT_VERSION}. Open it in a newer Patchbay.`,
  );
}

/** A scene as it travels, with what its sender took out of it. */
export type SentScene = Scene & { hidden?: Hidden };

export function writeSavedFile(sent: SentScene, indent?: number): string {
  return JSON.stringify(
    { patchbay: FORMAT_VERSION, view: sent.view, hidden: sent.hidden, inputs: sent.inputs },
    null,
    indent,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new PatchError('syntax', 'It is not in the JSON format that Patchbay saves, or it was cut short.');
  }
}

export function readSavedFile(text: string): SentScene {
  const saved = parseJson(text);
  if (!v.is(v.object({ patchbay: v.number() }), saved)) {
    throw new PatchError(
      'invalid-input',
      'Patchbay did not save it. To use a manifest, drop it on the pane where it belongs.',
    );
  }
  requireKnownVersion(saved.patchbay);
  const read = v.safeParse(scene, saved, { abortEarly: true });
  if (read.success)
    return v.is(v.object({ hidden }), saved) ? { ...read.output, hidden: saved.hidden } : read.output;
  const [issue] = read.issues;
  throw new PatchError(
    'invalid-input',
    `\`${v.getDotPath(issue)}\` is not valid. ${issue.message.slice(0, 200)}.`,
  );
}
