import type { ShownVerdict } from '../../report/types.ts';
import { Paragraph } from '../Prose.tsx';
import { Badge, Banner, type Tone } from '../status.tsx';

const REASONS: Record<number, string> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  400: 'Bad Request',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Not Allowed',
  409: 'Conflict',
  413: 'Too Large',
  415: 'Unsupported',
  422: 'Invalid',
  500: 'Internal Error',
};

export interface Verdict extends Pick<ShownVerdict, 'code' | 'refused'> {
  unchecked?: readonly unknown[];
  /** The outcome turns on owners that Live does not show, or may yet be found to. */
  depends?: 'yes' | 'perhaps';
}

/** Green is for a whole verdict only. A refusal stands whatever else was left unchecked. */
export function wordsFor({ code, refused, unchecked = [], depends }: Verdict): { tone: Tone; label: string } {
  if (code === undefined)
    return refused ? { tone: 'error', label: 'Fails' } : { tone: 'neutral', label: 'Merged' };
  if (depends === 'yes') return { tone: 'warning', label: 'It depends' };
  if (depends === 'perhaps') return { tone: 'neutral', label: 'Checking…' };
  if (!refused && unchecked.length > 0) return { tone: 'neutral', label: 'Merged, not checked' };
  return {
    tone: refused ? 'error' : 'ok',
    label: code === 0 ? 'Not sent' : `${code} ${REASONS[code] ?? ''}`,
  };
}

export function VerdictBadge(verdict: Verdict) {
  const { tone, label } = wordsFor(verdict);
  return <Badge tone={tone}>{label}</Badge>;
}

/** The server's own words, and beside them what those leave out. */
export function VerdictBanner({ verdict }: { verdict: ShownVerdict }) {
  const { refused, message, cause, warnings } = verdict;
  if (!refused && warnings.length === 0) return null;
  return (
    <Banner tone={refused ? 'error' : 'warning'} role="status">
      {message && <pre className="server-words">{message}</pre>}
      <Paragraph>{cause}</Paragraph>
      {warnings.map((warning) => (
        <pre key={warning} className="server-words">
          Warning: {warning}
        </pre>
      ))}
    </Banner>
  );
}
