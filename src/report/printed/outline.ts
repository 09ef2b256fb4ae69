import { ABOUT, FATES } from '../../engine/internal.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

// The wording that the text and the Markdown share. In a sentence, `backticks` mark code.

const LONGEST_DIFF = 200;

export const headlineOf = ({ sender, kubernetes, summary }: PrintedReport): string =>
  `${ABOUT[sender].label}${ABOUT[sender].overlay ? '' : ` on Kubernetes ${kubernetes.replace(/\.\d+$/, '')}`}: ${summary}`;

/** An unchanged object is only counted, unless there is something to say about it. */
export const hasNews = ({ change, findings, warnings, unchecked }: PrintedObject): boolean =>
  change !== 'unchanged' || findings.length + warnings.length + unchecked.length > 0;

export function titleOf({
  kind,
  namespace,
  name,
  change,
  code,
  status,
  restartsPods,
  unchecked,
}: PrintedObject): string {
  const subject = kind ? `${kind} ${[namespace, name].filter(Boolean).join('/')}` : 'The document';
  const fate = [
    change === 'refused' && code ? `refused with ${code}` : FATES[change],
    status,
    restartsPods && 'restarts pods',
    unchecked.length > 0 && 'not fully checked',
  ];
  return `${subject}: ${fate.filter(Boolean).join(', ')}`;
}

export const remarksOn = ({ reason, message, warnings, unchecked, findings }: PrintedObject): string[] => [
  ...(reason ? [reason] : []),
  ...(message ? [message] : []),
  ...warnings.map((warning) => `Warning: ${warning}`),
  ...unchecked
    .filter((gap) => !findings.some((found) => found.message.includes(gap)))
    .map((gap) => `Not checked: ${gap}`),
];

export const placeOf = ({ file, line }: PrintedFinding): string => [file, line].filter(Boolean).join(':');

export const detailsOf = ({ message, outcomes, fixes }: PrintedFinding): string[] => [
  message,
  ...outcomes,
  ...fixes.map((fix) => `Fix: ${fix}`),
];

export function shortDiff({ diff }: PrintedObject): string[] {
  const more = diff.length - LONGEST_DIFF;
  return more <= 0
    ? diff
    : [...diff.slice(0, LONGEST_DIFF), `  … ${more.toLocaleString('en')} more lines, which -o json has`];
}
