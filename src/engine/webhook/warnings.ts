import { Field } from '../explain/field.ts';
import { code, namesOf } from '../explain/wording.ts';
import type { Operation } from '../json-patch/create.ts';
import { decodeObject } from '../server/hold.ts';
import type { Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { valueAt, type Path } from '../value/path.ts';
import { diffByPosition, type Versions } from './approaches.ts';
import { causesOf, pathOf, type Request } from './fates.ts';

export interface Warning {
  id: 'refused' | 'removed-by-decoding' | 'removed-today' | 'moves' | 'no-status' | 'not-raw' | 'not-written';
  title: string;
  message: string;
  paths: Path[];
}

const named = (paths: Path[]) => namesOf(paths.map((address) => ({ address })));

/** The unknown fields whose list item the defaulter moved, and whose place another item took. */
function strandedFields(paths: Path[], { decoded, mutated }: Versions): Path[] {
  const root = Field.root({ decoded, mutated });
  return paths.filter((path) =>
    path.some((step, depth) => {
      const item = path.slice(0, depth + 1);
      return (
        typeof step === 'number' &&
        valueAt(mutated, item) !== undefined &&
        root.find(item, 'decoded')?.indexIn('mutated') !== step
      );
    }),
  );
}

/** The server prunes and defaults before it calls a webhook, so a manifest as the user wrote it may not be what the webhook gets. */
function changedBeforeTheWebhook({ raw, type }: Request): Path[] {
  const held = attempt(() => decodeObject(raw, type));
  if (held instanceof PatchError) return [];
  return diffByPosition(raw, held)
    .map(({ path }) => pathOf(path, [raw, held]))
    .filter(([first]) => first !== 'metadata');
}

export function warningsFor(
  versions: Versions & { typed?: Json },
  today: Operation[],
  request: Request,
): Warning[] {
  const { raw, decoded, mutated, typed = mutated } = versions;
  const removals = (patch: Operation[]) =>
    patch.filter(({ op }) => op === 'remove').map(({ path }) => pathOf(path, [raw]));
  const dropped = removals(diffByPosition(raw, decoded));
  const droppedToday = removals(
    today.filter((operation) => !causesOf(operation, versions).includes('defaulter')),
  );
  const [stranded, unsettled] = [strandedFields(dropped, versions), changedBeforeTheWebhook(request)];
  const unwritten = diffByPosition(typed, mutated).flatMap(({ op, path }) =>
    op === 'remove' ? [pathOf(path, [typed])] : [],
  );
  const warnings: Warning[] = [
    {
      id: 'not-written',
      paths: unwritten,
      title: `Your defaulter cannot send ${named(unwritten)}`,
      message:
        'Mutated is written by the Go types too, and they have no such field, or omit its zero value. A pointer keeps a zero.',
    },
    {
      id: 'moves',
      paths: stranded,
      title: `${named(stranded)} ends up on the wrong item`,
      message:
        'Lists are compared by position. Your defaulter moves the items, and a field that Go does not know stays at its index.',
    },
    {
      id: 'removed-today',
      paths: droppedToday,
      title: `controller-runtime removes ${named(droppedToday)}`,
      message:
        'Decoding alone removes its parent, which is another path, so this removal is not recognised as noise.',
    },
    {
      id: 'removed-by-decoding',
      paths: dropped,
      title: `Decoding removes ${named(dropped)}`,
      message:
        'The Go type has no such field, or omits its zero value. controller-runtime keeps it since v0.20, and deletes it only with the opt-out.',
    },
    {
      id: 'not-raw',
      paths: unsettled,
      title: `A real webhook would get ${named(unsettled)} differently`,
      message:
        'The server prunes unknown fields and fills in defaults before it calls a webhook. The patches here are made from Raw as you wrote it.',
    },
  ];
  const noStatus: Warning = {
    id: 'no-status',
    paths: [],
    title: 'The status filter loses defaults here',
    message: `${code(request.type.kind)} has no status subresource, so \`status\` is written with the rest, and the filter drops its defaults. Nothing in a request tells the webhook that.`,
  };
  return [...warnings.filter(({ paths }) => paths.length > 0), ...(request.type.hasStatus ? [] : [noStatus])];
}
