import { createContext, useSyncExternalStore } from 'react';
import type { PointedLines } from '../report/types.ts';

/** How a lesson, the presenter or an embedding page wants a view to be shown. */
export interface Stage {
  /** Shows only the panes with these names. */
  panes?: readonly string[];
  /** In a lesson, where all editors wrap: the panes in which lines are named. They open on those lines alone. */
  directed?: readonly string[];
  pointed?: PointedLines;
  /** A question is open, so no verdict is shown. */
  concealed?: boolean;
  /** Of the editors, in pixels. */
  fontSize?: number;
  /** Leaves out a view's caption, examples and New. */
  compact?: boolean;
}

export const StageContext = createContext<Stage>({});

/** Changes when another case is opened. A result is shown only for the subject that it was worked out for. */
export const SubjectContext = createContext(0);

/** Every view is controlled, so that a lesson can drive it with inputs of its own. */
export interface ViewProps<Inputs> {
  inputs: Inputs;
  /** Overlays the latest inputs. */
  onChange: (change: Partial<Inputs>) => void;
}

function mediaHook(media: string): () => boolean {
  function watch(onChange: () => void) {
    const query = matchMedia(media);
    query.addEventListener('change', onChange);
    return () => query.removeEventListener('change', onChange);
  }
  return function useMedia() {
    return useSyncExternalStore(watch, () => matchMedia(media).matches);
  };
}

export const useIsNarrow = mediaHook('(max-width: 759px)');
export const useIsTall = mediaHook('(min-height: 900px)');
export const useIsShort = mediaHook('(max-height: 599px)');
