import { Paragraph } from '../../ui/Prose.tsx';
import { Banner } from '../../ui/status.tsx';
import type { Flaw } from '../../course/format.ts';

const MOST_SHOWN = 20;

/** What is amiss in a teacher's file, the worst first. */
export function Flaws({ flaws }: { flaws: Flaw[] }) {
  if (!flaws[0]) return null;
  return (
    <Banner tone={flaws[0].tone} role="alert">
      {flaws.slice(0, MOST_SHOWN).map(({ message }, index) => (
        <Paragraph key={index}>{message}</Paragraph>
      ))}
      {flaws.length > MOST_SHOWN && <p>And {flaws.length - MOST_SHOWN} more.</p>}
    </Banner>
  );
}
