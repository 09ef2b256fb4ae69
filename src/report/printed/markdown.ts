import { code } from '../../engine/internal.ts';
import { asComment, counted, html, listing, sentence, snippet, type Block } from './comment.ts';
import {
  detailsOf,
  failureOf,
  fateOf,
  hasNews,
  headlineOf,
  notesOf,
  placeOf,
  remarksOn,
  replacementOf,
  shortDiff,
} from './outline.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';
import { lacksPods, namer, verdictOf, verdictTable } from './verdict-table.ts';

const MOST_FINDINGS = 10;

const finding = (found: PrintedFinding) => [
  [
    `**${found.severity}: ${sentence(found.title)}** (${sentence([found.code, placeOf(found)].filter(Boolean).map(code).join(', '))})`,
    '',
    ...detailsOf(found).map((detail) => `- ${sentence(detail)}`),
  ].join('\n'),
  ...(found.snippet ? [snippet(found.snippet)] : []),
];

const findings = (all: PrintedFinding[]) => [
  ...all.slice(0, MOST_FINDINGS).flatMap(finding),
  ...(all.length > MOST_FINDINGS ? [`And ${counted(all.length - MOST_FINDINGS, 'more finding')}.`] : []),
];

const isGrave = ({ severity }: PrintedFinding) => severity !== 'info';
const hasFailed = (object: PrintedObject) =>
  object.change === 'refused' ||
  lacksPods(object) ||
  object.findings.some(({ severity }) => severity === 'error');
const needsReading = (object: PrintedObject) =>
  hasFailed(object) ||
  object.findings.some(isGrave) ||
  object.warnings.length > 0 ||
  object.steps !== undefined;

/** What must be read of an object stands open. */
function account(object: PrintedObject, name: string): Block[] {
  if (!needsReading(object)) return [];
  const heading = `### ${sentence(`${code(name)}: ${fateOf(object)}`)}`;
  const parts = [heading, ...remarksOn(object).map(sentence), ...findings(object.findings.filter(isGrave))];
  return [{ topic: hasFailed(object) ? 'failure' : 'warning', text: parts.join('\n\n') }];
}

/** Its diff and its lesser remarks are folded. */
function details(object: PrintedObject, name: string): Block[] {
  const { review, change } = object;
  // The table has all that there is to say of one that is not reached.
  if (review?.isReplaced || (change === 'not-reached' && !needsReading(object))) return [];
  const diff = shortDiff({ ...object, ...review });
  const replaced = review?.replaces;
  const parts = [
    ...[...replacementOf(object), ...(needsReading(object) ? [] : remarksOn(object))].map(sentence),
    ...(diff.length > 0 ? [listing(diff, 'diff')] : []),
    ...findings(object.findings.filter((found) => !isGrave(found))),
  ];
  if (parts.length === 0) return [];
  const summary = `<details><summary><code>${html(name)}</code>: ${html(replaced ? 'regenerated' : fateOf(object))}</summary>`;
  return [
    {
      topic: change === 'update' || replaced ? 'diff' : 'listing',
      text: [summary, ...parts, '</details>'].join('\n\n'),
    },
  ];
}

function sharedChanges(objects: readonly PrintedObject[]): Block[] {
  const counts = new Map<string, number>();
  for (const words of objects.flatMap(({ review }) => review?.shared ?? []))
    counts.set(words, (counts.get(words) ?? 0) + 1);
  return [...counts].map(([words, count]) => ({
    topic: 'shared change',
    text: sentence(`${words}, in ${counted(count, 'object')}.`),
  }));
}

/** For a comment on a pull request: the verdict, one table, what went wrong, and the diffs, folded. */
export function asMarkdown(report: PrintedReport): string {
  const headline = sentence(headlineOf(report));
  const failure = failureOf(report);
  const alarm = failure && `**${failure}**`;
  const head = (
    report.evidence
      ? [`## ${headline}`, alarm]
      : [`## ${verdictOf(report)}`, alarm, headline, verdictTable(report)]
  )
    .filter(Boolean)
    .join('\n\n');
  const [objects, nameOf] = [report.objects.filter(hasNews), namer(report.objects)];
  const blocks: Block[] = [
    ...report.findings.map((found): Block => ({
      topic: isGrave(found) ? 'failure' : 'note',
      text: finding(found).join('\n\n'),
    })),
    ...objects.flatMap((object) => account(object, nameOf(object))),
    ...sharedChanges(objects),
    ...objects.flatMap((object) => details(object, nameOf(object))),
    ...notesOf(report).map((note): Block => ({ topic: 'note', text: `> ${sentence(note)}` })),
  ];
  return asComment(head, blocks);
}
