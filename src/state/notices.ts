import { create } from 'zustand';
import type { Hidden } from '../inputs/hidden.ts';

export interface Notice {
  message: string;
  /** An error is announced at once and stays until dismissed. */
  tone?: 'error';
  action?: { label: string; run: () => void };
  /** Keeps a notice that is no error on screen. */
  sticky?: boolean;
  /** It shows only while this is the `caseOnScreen`. */
  about?: string;
  /** What the sender took out of that case. Only a later notice of the same takes this one's place. */
  hidden?: Hidden;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** Shows a notice in place of the last of its sort, so that an old Undo never lingers under a new one. */
export function notify(notice: Notice): void {
  const sameSort = (other: Notice) =>
    other.hidden || notice.hidden
      ? Boolean(other.hidden && notice.hidden) && other.about === notice.about
      : other.tone === notice.tone && other.sticky === notice.sticky;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => !sameSort(other)), notice],
  }));
}

export function notifyFailure(what: string, error: unknown): void {
  notify({ tone: 'error', message: `${what} ${error instanceof Error ? error.message : String(error)}` });
}
