import { useEffectEvent, useLayoutEffect, useRef } from 'react';

interface Moves {
  next: () => void;
  back: () => void;
  leave: () => void;
  choose: (index: number) => void;
}

const TYPED_IN = 'input:not([type=radio], [type=checkbox]), .monaco-editor, [role=dialog]';
const STEERED = 'input, select, [role=tab], [role=separator]';

/**
 * A clicker's keys work everywhere. The others are left to whatever is being typed in, and the arrows also
 * to a control that was reached with Tab. One that was clicked only happens to have the focus.
 */
export function usePresenterKeys(isPresenting: boolean, moves: Moves): void {
  const cameByTab = useRef(false);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (key === 'Tab') cameByTab.current = true;
    const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
    const isTaken = isIn(TYPED_IN) || (cameByTab.current && key !== 'Escape' && isIn(STEERED));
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
  // A key may come as soon as the first slide shows.
  useLayoutEffect(() => {
    if (!isPresenting) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', (event) => onKey(event), options);
    addEventListener('pointerdown', () => void (cameByTab.current = false), options);
    return () => listening.abort();
  }, [isPresenting]);
}
