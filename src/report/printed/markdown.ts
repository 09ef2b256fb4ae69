import { fenced, toInertMarkdown } from '../../engine/internal.ts';
import { detailsOf, hasNews, headlineOf, placeOf, remarksOn, shortDiff, titleOf } from './outline.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

const finding = (found: PrintedFinding) => [
  [
    `**${found.severity}: ${toInertMarkdown(found.title)}** (${toInertMarkdown([`\`${found.code}\``, placeOf(found)].filter(Boolean).join(', '))})`,
    '',
    ...detailsOf(found).map((detail) => `- ${toInertMarkdown(detail)}`),
  ].join('\n'),
  ...(found.snippet ? [fenced(found.snippet, '')] : []),
];

const object = (printed: PrintedObject) => [
  `### ${toInertMarkdown(titleOf(printed))}`,
  ...remarksOn(printed).map(toInertMarkdown),
  ...(printed.diff.length > 0 ? [fenced(shortDiff(printed).join('\n'), 'diff')] : []),
  ...printed.findings.flatMap(finding),
];

/** For a comment on a pull request. */
export function asMarkdown(report: PrintedReport): string {
  const blocks = [
    `## ${headlineOf(report)}`,
    ...report.notes.map(toInertMarkdown),
    ...report.findings.flatMap(finding),
    ...report.objects.filter(hasNews).flatMap(object),
  ];
  return `${blocks.join('\n\n')}\n`;
}
