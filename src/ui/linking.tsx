import { CornerDownRight } from 'lucide-react';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { PaneLines, ShownLink, Spot } from '../report/types.ts';
import { Prose } from './Prose.tsx';
import { classes } from './text.ts';

interface Lit {
  lines: PaneLines;
  link?: ShownLink;
  /** Panes scroll to their lit lines, except the one that the user is in. */
  reveal: boolean;
  from?: string;
}

interface Linking {
  lit?: Lit;
  /** What `show` was last given, for a layout that must first bring their pane on screen. */
  asked?: PaneLines;
  moveCursor: (spot: Spot) => void;
  movePointer: (spot: Spot | undefined) => void;
  /** Lights and reveals lines, such as a finding's. */
  show: (lines: PaneLines) => void;
}

export const LinkingContext = createContext<Linking | undefined>(undefined);

/** Lets the pointer rest before the worker is asked. */
const SETTLE_MS = 40;

/**
 * Links the lines of every editor inside it. `resolve` asks the worker; it must change identity
 * exactly when the screen's result does, and be absent while there is none.
 */
export function LinkedLines(props: {
  resolve?: (spot: Spot) => Promise<ShownLink | undefined>;
  children: ReactNode;
}) {
  const { resolve } = props;
  const [cursor, setCursor] = useState<Spot>();
  const [pointer, setPointer] = useState<Spot>();
  const [lit, setLit] = useState<Lit>();
  const [asked, setAsked] = useState<PaneLines>();
  const [litFor, setLitFor] = useState({ resolve });
  if (litFor.resolve !== resolve) {
    setLitFor({ resolve });
    setLit(undefined);
  }

  const spot = pointer ?? cursor;
  const reveal = pointer === undefined;
  useEffect(() => {
    if (!spot || !resolve) return undefined;
    let wanted = true;
    const light = (link?: ShownLink) =>
      wanted && setLit(link && { lines: link.lines, link, reveal, from: spot.pane });
    const timer = setTimeout(() => void resolve(spot).then(light, () => light()), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [spot, reveal, resolve]);

  const linking = useMemo<Linking>(
    () => ({
      lit,
      asked,
      moveCursor(to) {
        setPointer(undefined);
        setCursor(to);
      },
      movePointer(to) {
        setPointer(to);
        if (!to) setLit((current) => (current?.reveal ? current : undefined));
      },
      show(lines) {
        setCursor(undefined);
        setPointer(undefined);
        setLit({ lines, reveal: true });
        setAsked({ ...lines });
      },
    }),
    [lit, asked],
  );
  return <LinkingContext value={linking}>{props.children}</LinkingContext>;
}

/** Says which rule put the current line there, or took it out. */
export function ExplainBar() {
  const link = use(LinkingContext)?.lit?.link;
  const sentence = link
    ? `\`${link.field}\` ${link.message}`
    : 'Put the cursor or pointer on any line to follow it across the panes.';
  return (
    <div className={classes('explain-bar', link && 'speaking')} role="status" aria-label="About this line">
      <CornerDownRight aria-hidden />
      <p title={link && sentence.replaceAll('`', '')}>
        <Prose>{sentence}</Prose>
      </p>
    </div>
  );
}
