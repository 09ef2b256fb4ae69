import picocolors from 'picocolors';
import type { ObjectFate } from '../../engine/internal.ts';
import { detailsOf, hasNews, headlineOf, placeOf, remarksOn, shortDiff, titleOf } from './outline.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

/** A terminal would obey the control characters in a manifest, so they are spelt out. */
export const inert = (text: string): string =>
  text.replace(
    /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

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

export function asText(report: PrintedReport, coloured: boolean): string {
  const paint = picocolors.createColors(coloured);
  const finding = (found: PrintedFinding) => [
    `  ${placeOf(found) && `${inert(placeOf(found))}: `}${paint[SEVERITIES[found.severity]](found.severity)}: ${paint.bold(inert(found.title))} ${paint.dim(`[${found.code}]`)}`,
    ...detailsOf(found).map((detail) => indented(detail, 4)),
    ...(found.snippet ? [paint.cyan(indented(found.snippet, 6))] : []),
  ];
  const diffLine = (line: string) =>
    (line.startsWith('+') ? paint.green : line.startsWith('-') ? paint.red : paint.dim)(indented(line, 2));
  const object = (printed: PrintedObject) => {
    const [sign, colour] = SIGNS[printed.change];
    return [
      '',
      paint.bold(`${paint[colour](sign)} ${inert(titleOf(printed))}`),
      ...remarksOn(printed).map((remark) => indented(remark, 2)),
      ...shortDiff(printed).map(diffLine),
      ...printed.findings.flatMap(finding),
    ];
  };
  return [
    paint.bold(headlineOf(report)),
    ...report.notes.map((note) => paint.dim(inert(note))),
    ...report.findings.flatMap(finding),
    ...report.objects.filter(hasNews).flatMap(object),
    '',
  ].join('\n');
}
