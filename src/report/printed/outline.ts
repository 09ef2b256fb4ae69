import { ABOUT, code as asCode, minorVersion, FATES, shortfallOf } from '../../engine/internal.ts';
import type { PrintedFinding, PrintedObject, PrintedReport, PrintedStep } from './types.ts';

// The wording that the text and the Markdown share. In a sentence, `backticks` mark code.

const LONGEST_DIFF = 200;
const MOST_STEPS = 30;

export const headlineOf = ({ sender, kubernetes, summary, evidence }: PrintedReport): string =>
  evidence
    ? summary
    : `${ABOUT[sender].label}${ABOUT[sender].overlay ? '' : ` on Kubernetes ${minorVersion(kubernetes)}`}: ${summary}`;

export const failureOf = ({ failedOn }: PrintedReport): string | undefined =>
  failedOn &&
  `The check fails, as asked by ${failedOn.map((level) => asCode(`--fail-on ${level}`)).join(' and ')}.`;

/** Deleted, and not merely generated again under another hash. */
export const isRemoved = ({ change, review }: PrintedObject): boolean =>
  change === 'delete' && !review?.isReplaced;

export const replacementOf = ({ review }: PrintedObject): string[] =>
  review?.replaces
    ? [
        `It replaces ${asCode(review.replaces.name)}, which is ${review.replaces.isDeleted ? 'deleted' : 'kept'}.`,
      ]
    : [];

/** The notes, after a line on what the answer covers. */
export function notesOf({ guards, notes, objects }: PrintedReport): string[] {
  const total = (count: 'wanted' | 'created') =>
    objects.reduce((sum, { pods }) => sum + (pods?.[count] ?? 0), 0);
  const pods = total('wanted') > 0 ? ` Pods admitted: ${total('created')} of ${total('wanted')}.` : '';
  return guards ? [`${guards}.${pods}`, ...notes] : notes;
}

/** An unchanged object is only counted, unless there is something to say about it. */
export const hasNews = ({ change, findings, warnings, unchecked, pods }: PrintedObject): boolean =>
  change !== 'unchanged' ||
  shortfallOf(pods) !== undefined ||
  findings.length + warnings.length + unchecked.length > 0;

/** Its fate is that under one reading of who owns what, and another reading ends otherwise. */
export const dependsOnOwners = ({ findings }: PrintedObject): boolean =>
  findings.some(({ code }) => code === 'owners-unknown');

export function fateOf(object: PrintedObject): string {
  const { change, code, status, restartsPods, unchecked, pods } = object;
  const shortfall = shortfallOf(pods);
  const fate = [
    change === 'refused' && code ? `refused with ${code}` : FATES[change],
    shortfall && `but ${shortfall}`,
    // Flux's words only repeat the change.
    status?.includes('Sync') && status,
    restartsPods && 'restarts pods',
    unchecked.length > 0 && 'not fully checked',
    dependsOnOwners(object) && 'depending on its owners',
  ];
  return fate.filter(Boolean).join(', ');
}

export function titleOf(object: PrintedObject): string {
  const { kind, namespace, name, findings } = object;
  // An error need not name its object.
  const unnamed = findings.some(({ ways }) => ways) ? (name ?? 'The object') : 'The document';
  const subject = kind ? `${kind} ${[namespace, name].filter(Boolean).join('/')}`.trimEnd() : unnamed;
  return `${subject}: ${fateOf(object)}`;
}

const linesOfSteps = (steps: PrintedStep[]): string[] => [
  ...(steps.length > MOST_STEPS ? [`${steps.length - MOST_STEPS} earlier writes, which -o json has`] : []),
  ...steps
    .map(
      ({ manager = 'unnamed', code = 200, summary }, index) =>
        `${index + 1}. ${manager}${code >= 400 ? `, refused with ${code}` : ''}: ${summary}`,
    )
    .slice(-MOST_STEPS),
];

export const remarksOn = ({
  reason,
  message,
  warnings,
  unchecked,
  findings,
  pods,
  steps = [],
}: PrintedObject): string[] => [
  ...(reason ? [reason] : []),
  ...(message ? [message] : []),
  ...(pods?.message ? [`Its controller is told: ${pods.message}`] : []),
  ...linesOfSteps(steps),
  ...warnings
    // Pod Security warns a workload in the words with which it refuses the pods.
    .filter((warning) => !pods?.message?.endsWith(warning.replace(/^would violate /, 'violates ')))
    .map((warning) => `Warning: ${warning}`),
  ...unchecked
    .filter((gap) => !findings.some((found) => found.message.includes(gap)))
    .map((gap) => `Not checked: ${gap}`),
];

export const placeOf = ({ file, line }: PrintedFinding): string => [file, line].filter(Boolean).join(':');

export const detailsOf = ({ message, outcomes, fixes, ways = [] }: PrintedFinding): string[] => [
  message,
  ...outcomes,
  ...fixes.map((fix) => `Fix: ${fix}`),
  ...ways.map((way) => `Way out: ${way}`),
];

export function shortDiff({ diff }: PrintedObject): string[] {
  const more = diff.length - LONGEST_DIFF;
  return more <= 0
    ? diff
    : [...diff.slice(0, LONGEST_DIFF), `  … ${more.toLocaleString('en')} more lines, which -o json has`];
}
