import { formatDocument, toJson, type Json } from '../engine/internal.ts';
import { inert } from '../report/printed/inert.ts';
import { asMarkdown } from '../report/printed/markdown.ts';
import { ownersAsMarkdown, ownersAsText } from '../report/printed/owners-outline.ts';
import { isOwnersReport } from '../report/printed/owners.ts';
import { asText } from '../report/printed/text.ts';
import type { PrintedReport } from '../report/printed/types.ts';
import type { Request } from './arguments.ts';

/** Colour is for a terminal, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export const wantsColour = (isTerminal: boolean, env: NodeJS.ProcessEnv): boolean =>
  !env['NO_COLOR'] &&
  (env['FORCE_COLOR'] ? env['FORCE_COLOR'] !== '0' : isTerminal && env['TERM'] !== 'dumb');

function asJson(report: PrintedReport): string {
  const objects = report.objects.map(({ review: _, ...object }) => object);
  return inert(formatDocument(toJson({ ...report, objects }) as unknown as Json, 'json'));
}

export function print(
  report: PrintedReport,
  format: NonNullable<Request['output']>,
  coloured: boolean,
): string {
  if (format === 'json') return asJson(report);
  if (isOwnersReport(report))
    return format === 'markdown' ? ownersAsMarkdown(report) : ownersAsText(report, coloured);
  return format === 'markdown' ? asMarkdown(report) : asText(report, coloured);
}
