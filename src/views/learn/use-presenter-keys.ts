import { useEffect, useEffectEvent } from 'react';

interface Moves {
  next: () => void;
  back: () => void;
  leave: () => void;
  choose: (index: number) => void;
}

/** A clicker's keys work everywhere. The others are left to whatever is being typed in or steered. */
export function usePresenterKeys(isPresenting: boolean, moves: Moves): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const isTaken =
      target instanceof Element &&
      target.closest('input, select, .monaco-editor, [role=tab], [role=separator], [role=dialog]') !== null;
    const own: Record<string, () => void> = {
      ArrowRight: moves.next,
      ArrowDown: moves.next,
      ArrowLeft: moves.back,
      ArrowUp: moves.back,
      Escape: moves.leave,
    };
    const anywhere: Record<string, () => void> = { PageDown: moves.next, PageUp: moves.back };
    const move =
      anywhere[key] ??
      (isTaken ? undefined : /^[1-9]$/.test(key) ? () => moves.choose(Number(key) - 1) : own[key]);
    if (!move || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    move();
  });
  useEffect(() => {
    if (!isPresenting) return undefined;
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, [isPresenting]);
}
