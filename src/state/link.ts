import { PatchError, sendersOn } from '../engine/internal.ts';
import { fittingStrategy } from '../inputs/fitting-strategy.ts';
import { playground } from '../inputs/playground.ts';
import { pack, unpack } from './packing.ts';
import {
  FORMAT_VERSION,
  readSavedFile,
  requireKnownVersion,
  writeSavedFile,
  type SentScene,
} from './saved-file.ts';
import { VIEW_IDS, type Scene, type ViewId } from './scene.ts';

/** What the fragment of an address asks for. */
export type Destination =
  | { to: 'scene'; scene: SentScene }
  /** A saved file that lies beside the app. */
  | { to: 'file'; name: string }
  /** A step of the course. */
  | { to: 'lesson'; lesson: string; step: number; presenting: boolean }
  | { to: 'view'; view: ViewId };

const PLAIN_PARTS = ['original', 'modified', 'live', 'patch', 'strategy'];

export function writeFragment(scene: SentScene): string {
  return `#v${FORMAT_VERSION}.${pack(writeSavedFile(scene))}`;
}

function oneOf<T extends string>(what: string, given: string, known: readonly T[]): T {
  const found = known.find((id) => id === given);
  if (found) return found;
  throw new PatchError(
    'invalid-input',
    `\`${given.slice(0, 60)}\` is not a ${what}. Use one of ${known.join(', ')}.`,
  );
}

function readPlainForm(parameters: URLSearchParams): Scene {
  const [original = '', modified = '', live = ''] = PLAIN_PARTS.map((part) => parameters.get(part) ?? '');
  const patch = parameters.get('patch') || null;
  const named = parameters.get('strategy') || fittingStrategy([original, modified, live], patch);
  const strategy = oneOf('strategy', named, sendersOn('strategies', 'more', 'overlays'));
  return { view: 'playground', inputs: playground({ original, modified, live, patch, strategy }) };
}

export function readFragment(fragment: string): Destination | undefined {
  const body = fragment.replace(/^#/, '');
  if (body === '') return undefined;
  const compressed = /^v(\d+)\./.exec(body);
  if (compressed) {
    requireKnownVersion(Number(compressed[1]));
    // A link at the end of a sentence often takes the punctuation with it.
    const packed = body.slice(compressed[0].length).replace(/[.,;:!)\]]{1,3}$/, '');
    return { to: 'scene', scene: readSavedFile(unpack(packed)) };
  }
  const parameters = new URLSearchParams(body);
  const name = parameters.get('file');
  if (name !== null) {
    if (/^[\w-]+$/.test(name)) return { to: 'file', name };
    throw new PatchError('invalid-input', 'A `file` is named with letters, digits, `-` and `_` only.');
  }
  const view = parameters.has('view') ? oneOf('view', parameters.get('view') ?? '', VIEW_IDS) : undefined;
  if ((view ?? 'playground') === 'playground' && PLAIN_PARTS.some((part) => parameters.has(part))) {
    return { to: 'scene', scene: readPlainForm(parameters) };
  }
  const lesson = view === 'learn' ? parameters.get('lesson') : null;
  if (lesson)
    return {
      to: 'lesson',
      lesson,
      step: Number(/^\d{1,4}$/.exec(parameters.get('step') ?? '')?.[0] ?? 0),
      presenting: parameters.has('present'),
    };
  if (view) return { to: 'view', view };
  throw new PatchError(
    'invalid-input',
    'What follows the `#` is not a Patchbay link. It may have been cut short.',
  );
}

export function linkTo(scene: SentScene, { embed = false } = {}): string {
  return `${location.origin}${location.pathname}${embed ? '?embed' : ''}${writeFragment(scene)}`;
}
