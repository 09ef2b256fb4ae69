import picocolors from 'picocolors';
import { shortfallOf, type ObjectFate } from '../../engine/internal.ts';
import { inert, inertLine } from './inert.ts';
import {
  detailsOf,
  failureOf,
  hasNews,
  headlineOf,
  notesOf,
  placeOf,
  remarksOn,
  replacementOf,
  shortDiff,
  titleOf,
} from './outline.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

const SIGNS = {
  refused: ['✕', 'red'],
  'not-reached': ['?', 'yellow'],
  delete: ['-', 'red'],
  update: ['~', 'yellow'],
  create: ['+', 'green'],
  keep: ['=', 'blue'],
  unchanged: ['=', 'blue'],
} as const satisfies Record<ObjectFate, unknown>;

const SEVERITIES = { error: 'red', warning: 'yellow', info: 'blue' } as const;

const indented = (text: string, depth: number) => inert(text).replace(/^/gm, ' '.repeat(depth));

/** A generated object that is replaced shows in the diff of the one that takes its place. */
const isShown = (object: PrintedObject) =>
  hasNews(object.review?.isReplaced ? { ...object, change: 'unchanged' } : object);

export function asText(report: PrintedReport, coloured: boolean): string {
  const paint = picocolors.createColors(coloured);
  const finding = (found: PrintedFinding) => [
    `  ${placeOf(found) && `${inertLine(placeOf(found))}: `}${paint[SEVERITIES[found.severity]](found.severity)}: ${paint.bold(inertLine(found.title))} ${paint.dim(`[${found.code}]`)}`,
    ...detailsOf(found).map((detail) => indented(detail, 4)),
    ...(found.snippet ? [paint.cyan(indented(found.snippet, 6))] : []),
  ];
  const diffLine = (line: string) =>
    (line.startsWith('+') ? paint.green : line.startsWith('-') ? paint.red : paint.dim)(indented(line, 2));
  const object = (printed: PrintedObject) => {
    const [sign, colour] = SIGNS[shortfallOf(printed.pods) ? 'refused' : printed.change];
    return [
      '',
      paint.bold(`${paint[colour](sign)} ${inertLine(titleOf(printed))}`),
      ...[...replacementOf(printed), ...remarksOn(printed)].map((remark) => indented(remark, 2)),
      ...shortDiff(printed.review?.replaces ? { ...printed, ...printed.review } : printed).map(diffLine),
      ...printed.findings.flatMap(finding),
    ];
  };
  const failure = failureOf(report);
  return [
    paint.bold(inertLine(headlineOf(report))),
    ...(failure ? [paint.red(failure)] : []),
    ...notesOf(report).map((note) => paint.dim(inertLine(note))),
    ...report.findings.flatMap(finding),
    ...report.objects.filter(isShown).flatMap(object),
    '',
  ].join('\n');
}
