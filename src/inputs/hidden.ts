import * as v from 'valibot';

/** What the sender of a link or a file took out of it. */
export const hidden = v.object({
  secrets: v.boolean(),
  credentials: v.boolean(),
  /** What the sender saw, where the placeholders give another verdict. */
  verdict: v.optional(v.string()),
});

export type Hidden = v.InferOutput<typeof hidden>;

/** For the recipient, in the app and in a report. */
export function describeHidden({ secrets, credentials, verdict }: Hidden): string {
  const what = [secrets && 'the values of Secrets', credentials && 'likely credentials'].filter(Boolean);
  const said = verdict?.replaceAll('`', '').slice(0, 120);
  const caveat = said ? ` With the real values the verdict was another: \`${said}\`.` : '';
  return `The sender replaced ${what.join(' and ') || 'some values'} with placeholders.${caveat}`;
}
