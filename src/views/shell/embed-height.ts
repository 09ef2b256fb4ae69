import { textsOf } from '../../state/content.ts';
import type { Scene } from '../../state/scene.ts';

// In pixels, as the style sheets lay a view out.
const AROUND_PANES = 140;
const AROUND_LINES = 90;
const LINE = 20;
/** A longer text scrolls in its pane. */
const MOST_LINES = 18;
/** The height of all rows against the first one's, and the least at which the frame does not scroll. */
const LAYOUTS = {
  playground: { rows: 2.45, least: 700 },
  timeline: { rows: 2, least: 700 },
  webhook: { rows: 2, least: 800 },
  schema: { rows: 2, least: 620 },
};
/** Lessons are written for this height, and fold their texts to fit. */
const LESSON = 720;

/** A frame cannot size itself without a script in the other page, so its height is worked out from its texts. */
export function embedHeight({ view, inputs }: Scene): number {
  if (view === 'learn') return LESSON;
  const { rows, least } = LAYOUTS[view];
  const lines = Math.max(0, ...textsOf(inputs).map((text) => text.split('\n', MOST_LINES).length));
  return Math.max(least, Math.round(AROUND_PANES + rows * (AROUND_LINES + LINE * lines)));
}
