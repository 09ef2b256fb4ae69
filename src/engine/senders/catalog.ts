import { SENDERS, type SenderId } from './all.ts';
import type { About } from './sender.ts';

/** The app's build replaces this module with its value, so that the page gets the labels without the code. */
export const ABOUT = Object.fromEntries(
  Object.entries(SENDERS).map(([id, { about }]) => [id, about]),
) as Record<SenderId, About>;
