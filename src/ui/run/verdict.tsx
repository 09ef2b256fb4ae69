import type { ShownVerdict } from '../../report/types.ts';
import { Prose } from '../Prose.tsx';
import { Badge, Banner } from '../status.tsx';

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

export function VerdictBadge({ code, refused }: Pick<ShownVerdict, 'code' | 'refused'>) {
  if (code === undefined)
    return <Badge tone={refused ? 'error' : 'neutral'}>{refused ? 'Fails' : 'Merged'}</Badge>;
  return (
    <Badge tone={refused ? 'error' : 'ok'}>
      {code === 0 ? 'Not sent' : `${code} ${REASONS[code] ?? ''}`}
    </Badge>
  );
}

/** The server's own words, and beside them what those leave out. */
export function VerdictBanner({ verdict }: { verdict: ShownVerdict }) {
  const { refused, message, cause, warnings } = verdict;
  if (!refused && warnings.length === 0) return null;
  return (
    <Banner tone={refused ? 'error' : 'warning'} role="status">
      {message && <pre className="server-words">{message}</pre>}
      {cause && (
        <p>
          <Prose>{cause}</Prose>
        </p>
      )}
      {warnings.map((warning) => (
        <pre key={warning} className="server-words">
          Warning: {warning}
        </pre>
      ))}
    </Banner>
  );
}
