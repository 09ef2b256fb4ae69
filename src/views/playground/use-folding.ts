import { use, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { StageContext, SubjectContext, useIsNarrow, useIsTall } from '../../ui/stage.ts';

const MODIFIERS = new Set(['Alt', 'Control', 'Meta', 'Shift']);

/**
 * Whether a release's editors are folded to one line each. They open as soon as someone turns to
 * them, and stay open until that person says so, turns to the list, or replaces a whole text.
 */
export function useFolding({ canFold, isReady }: { canFold: boolean; isReady: boolean }) {
  const [subject, { panes }] = [use(SubjectContext), use(StageContext)];
  const [isNarrow, isTall] = [useIsNarrow(), useIsTall()];
  const [editedSubject, setEditedSubject] = useState<number>();
  const [wanted, setWanted] = useState<boolean>();
  const isOffered = canFold && !isNarrow && !panes;
  const isFolded = isOffered && editedSubject !== subject && (wanted ?? (isReady && !isTall));
  const endEditing = () => setEditedSubject(undefined);
  const edit = ({ target }: SyntheticEvent) => {
    if (target instanceof Element && target.closest('.code')) setEditedSubject(subject);
  };
  const toggle = () => {
    setWanted(!isFolded);
    endEditing();
  };
  return {
    isFolded,
    toggle: isOffered ? toggle : undefined,
    endEditing,
    onEditors: {
      onFocusCapture: edit,
      onPointerDownCapture: edit,
      onInputCapture: edit,
      onKeyDownCapture: (event: KeyboardEvent) => MODIFIERS.has(event.key) || edit(event),
    },
  };
}

export type Folding = ReturnType<typeof useFolding>;
