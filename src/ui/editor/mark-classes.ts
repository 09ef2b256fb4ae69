import type { DirectiveKind } from '../../engine/internal.ts';

const OWNER_COLOURS = 8;

export const directiveHue = (kind: DirectiveKind): string => `hue-${kind.replace('$', '')}`;

/** Sets `--hue` and `--letter` for the manager at this index of the screen's list. */
export const ownerHue = (index: number): string => `owner-${index % OWNER_COLOURS}`;

export function ownerCell([first = 0, second]: readonly number[]): string {
  return `owner ${ownerHue(first)}${second === undefined ? '' : ` shared second-${ownerHue(second)}`}`;
}
