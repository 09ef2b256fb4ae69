import type { ServerAnswer } from '../../report/printed/types.ts';
import type { Ended } from '../program.ts';

const CODES: Record<string, number> = {
  BadRequest: 400,
  Forbidden: 403,
  NotFound: 404,
  MethodNotAllowed: 405,
  AlreadyExists: 409,
  Conflict: 409,
  RequestEntityTooLarge: 413,
  Invalid: 422,
  InternalError: 500,
};
/** These say nothing of the request. */
const PASSING = /^(?:Unauthorized|Timeout|ServerTimeout|TooManyRequests|ServiceUnavailable)$/;

/** kubectl's own wording of a status. */
const REWORDED: [RegExp, code: number][] = [
  [/^The .* is invalid/, 422],
  [/^(?:error: )?Apply failed with \d+ conflict/, 409],
  [/^error: \S+ is not supported by /, 415],
];

const START = /^(?:Error from server|error: |The .* is invalid|Unable to connect|The connection to)/m;
/** What kubectl puts before the server's message, which may quote the whole patch. */
const WRAPPING =
  /^error when applying patch:\n[^]*?\nfor: "STDIN": |^error when (?:\w+ "STDIN": |retrieving current [^]*?"STDIN": )/;

/** The server's answer in what kubectl printed. A string is a failure of kubectl's own. */
export function answerIn({ status, stderr }: Ended): ServerAnswer | string {
  const start = status === 0 ? stderr.length : Math.max(0, stderr.search(START));
  const warnings = Array.from(
    stderr.slice(0, start).matchAll(/^Warning: (.*)/gm),
    ([, warning = '']) => warning,
  );
  if (status === 0) return { outcome: 'accepted', warnings };
  const said = stderr.slice(start).trim();
  const [head, reason = ''] = /^Error from server(?: \((\w+)\))?: /.exec(said) ?? [];
  const code = head ? CODES[reason] : REWORDED.find(([pattern]) => pattern.test(said))?.[1];
  const message = said
    .slice(head?.length)
    .replace(/^error: /, '')
    .replace(WRAPPING, '')
    .replace(WRAPPING, '')
    .replace(/\nPlease review the fields above[^]*/, '');
  if (head ? PASSING.test(reason) : !code) return message;
  return { outcome: 'refused', code, message, warnings };
}
