// That a case came with placeholders is kept by its notice, and is stored with the case until that is dismissed.
import { describeHidden, type Hidden } from '../inputs/hidden.ts';
import { notify, useNotices } from './notices.ts';
import type { ViewId } from './scene.ts';
import { caseOnScreen, useWorkbench } from './store.ts';

const caseIn = (view: ViewId) => caseOnScreen({ ...useWorkbench.getState(), view });

export function noteHidden(view: ViewId, hidden: Hidden | undefined): void {
  if (hidden) notify({ sticky: true, about: caseIn(view), message: describeHidden(hidden), hidden });
}

/** What the sender took out of a view's case. */
export const hiddenIn = (view: ViewId): Hidden | undefined =>
  useNotices.getState().notices.find(({ about, hidden }) => hidden && about === caseIn(view))?.hidden;
