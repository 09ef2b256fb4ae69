import { APPROACH_NAMES, type Approach, type Cause, type Fate } from '../../engine/internal.ts';
import { VerdictBadge } from '../../ui/run/verdict.tsx';
import { Badge, type Tone } from '../../ui/status.tsx';
import { formatBytes } from '../../ui/text.ts';
import { CopyButton } from '../../ui/transfer.tsx';
import type { TaskOutput } from '../../worker/tasks.ts';

export type ShownReview = NonNullable<TaskOutput<'webhook', 'compute'>['review']>;

const HINTS: Record<Approach, string> = {
  today: 'What your webhook sends, unless you opt out.',
  raw: 'To delete what your types lack, as before v0.20.',
  decoded: 'For your own handler. No noise, but it can fail.',
  filtered: 'To leave out what the server would ignore.',
};
const ORDER = Object.keys(APPROACH_NAMES);
const CAUSES: Record<Cause, string> = { defaulter: 'your defaulter', 'round-trip': 'Go round trip' };
const FATES: Record<Fate, [Tone, string]> = {
  stored: ['ok', 'stored'],
  discarded: ['neutral', 'server discards it'],
  pruned: ['warning', 'pruned'],
  'default-returns': ['warning', 'the default returns'],
  fails: ['error', 'fails: 500'],
  refused: ['neutral', 'not stored'],
};

export function Approaches({
  approaches,
  isWhole,
  isBehind,
  stale,
}: ShownReview & { isBehind: boolean; stale: boolean }) {
  const ordered = approaches.toSorted((a, b) => ORDER.indexOf(a.approach) - ORDER.indexOf(b.approach));
  return (
    <ul className="cards approaches padded">
      {ordered.map(({ approach, code, message, count, bytes, unchecked, operations, stored, response }) => (
        <li key={approach} className="card" aria-label={APPROACH_NAMES[approach]}>
          <div>
            <h3>{APPROACH_NAMES[approach]}</h3>
            <p className="muted small">{HINTS[approach]}</p>
          </div>
          <div className="row">
            <VerdictBadge code={code} refused={code >= 400} />
            <span className="muted small">
              {count === 0
                ? 'No patch'
                : `${count} ${count === 1 ? 'operation' : 'operations'}, ${formatBytes(bytes)}`}
            </span>
            {(!isWhole || Boolean(unchecked?.length)) && <Badge>partly checked</Badge>}
          </div>
          <ol className="operations">
            {operations.map(({ op, path, value, causes, fate }, index) => (
              <li key={index} className={`operation op-${op}`}>
                <code className="wrap">
                  <b>{op}</b> {path} {value}
                </code>
                <span className="row">
                  {causes.map((cause) => (
                    <Badge key={cause} tone={cause === 'defaulter' && !isBehind ? 'info' : 'warning'}>
                      {CAUSES[cause] + (isBehind ? '?' : '')}
                    </Badge>
                  ))}
                  <Badge tone={FATES[fate][0]}>{FATES[fate][1]}</Badge>
                </span>
              </li>
            ))}
            {count > operations.length && (
              <li className="muted small">and {count - operations.length} more</li>
            )}
          </ol>
          {message && <pre className="server-words small">{message}</pre>}
          <span className="spacer" />
          <div className="row approach-outputs">
            {stored && (
              <details>
                <summary className="small">Stored object</summary>
                <pre className="excerpt" tabIndex={0}>
                  {stored}
                </pre>
              </details>
            )}
            <CopyButton disabled={stale} text={response} title="Copy the AdmissionReview response">
              Response
            </CopyButton>
          </div>
        </li>
      ))}
    </ul>
  );
}
