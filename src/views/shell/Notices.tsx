import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { dismiss, useNotices, type Notice } from '../../state/notices.ts';
import { caseOnScreen, useWorkbench } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Paragraph } from '../../ui/Prose.tsx';
import { ToneIcon } from '../../ui/status.tsx';

const SHOWN_MS = 12_000;

function NoticeCard({ notice }: { notice: Notice }) {
  const { message, tone = 'info', action, sticky } = notice;
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const timer =
      tone === 'error' || sticky || held ? undefined : setTimeout(() => dismiss(notice), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, tone, sticky, held]);
  return (
    <div
      className={`notice tone-${tone}`}
      role={tone === 'error' ? 'alert' : 'status'}
      onPointerEnter={() => setHeld(true)}
      onFocus={() => setHeld(true)}
    >
      <ToneIcon tone={tone} />
      <Paragraph>{message}</Paragraph>
      {action && (
        <Button
          onClick={() => {
            dismiss(notice);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}

export function Notices() {
  const { notices } = useNotices();
  const shown = useWorkbench(caseOnScreen);
  return (
    <aside className="notices" aria-label="Notices">
      {notices
        .filter(({ about = shown }) => about === shown)
        .map((notice) => (
          <NoticeCard key={notice.message} notice={notice} />
        ))}
    </aside>
  );
}
