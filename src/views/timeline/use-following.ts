import { useLayoutEffect, type RefObject } from 'react';

/** Keeps the current step in sight in its own pane whenever `position` changes. The page itself never scrolls. */
export function useFollowing(pane: RefObject<HTMLElement | null>, selector: string, position: unknown): void {
  useLayoutEffect(() => {
    const scroller = pane.current;
    const current = scroller?.querySelector(selector);
    if (!scroller || !current) return undefined;
    const follow = () => {
      const [box, own] = [scroller.getBoundingClientRect(), current.getBoundingClientRect()];
      const heading = scroller.querySelector('th')?.getBoundingClientRect().width ?? 0;
      scroller.scrollBy({
        left: Math.min(
          own.left - box.left - heading,
          Math.max(own.right - box.left - scroller.clientWidth, 0),
        ),
        top: Math.min(own.top - box.top, Math.max(own.bottom - box.top - scroller.clientHeight, 0)),
      });
    };
    // It also reports the first size, and that of a tab that was hidden.
    const observer = new ResizeObserver(follow);
    observer.observe(scroller);
    return () => observer.disconnect();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `position` is what moves the step.
  }, [pane, selector, position]);
}
