import type { DirectiveKind } from '../../engine/internal.ts';

const OWNER_COLOURS = 8;

export const directiveHue = (kind: DirectiveKind): string => `hue-${kind.replace('$', '')}`;

/** A to Z, then AA. */
const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const ownerRules = new CSSStyleSheet();
document.adoptedStyleSheets.push(ownerRules);

/**
 * Sets `--hue` and `--letter` for the manager at this index of the screen's list. Monaco's gutter takes classes
 * only, and managers can be any number, so the rules are written as they are needed.
 */
export function ownerHue(index: number): string {
  for (let next = ownerRules.cssRules.length / 2; next <= index; next++) {
    const [hue, letter] = [`var(--owner-${next % OWNER_COLOURS})`, `'${letterOf(next)}'`];
    ownerRules.insertRule(`.owner-${next} { --hue: ${hue}; --letter: ${letter} }`);
    ownerRules.insertRule(`.second-owner-${next} { --second-hue: ${hue}; --second-letter: ${letter} }`);
  }
  return `owner-${index}`;
}

export function ownerCell([first = 0, second]: readonly number[]): string {
  return `owner ${ownerHue(first)}${second === undefined ? '' : ` shared second-${ownerHue(second)}`}`;
}
