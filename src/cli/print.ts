import { formatDocument, toJson, type Json } from '../engine/internal.ts';
import { asMarkdown } from '../report/printed/markdown.ts';
import { asText } from '../report/printed/text.ts';
import type { PrintedReport } from '../report/printed/types.ts';
import type { Request } from './arguments.ts';

/** Colour is for a terminal, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export const wantsColour = (isTerminal: boolean, env: NodeJS.ProcessEnv): boolean =>
  !env['NO_COLOR'] &&
  (env['FORCE_COLOR'] ? env['FORCE_COLOR'] !== '0' : isTerminal && env['TERM'] !== 'dumb');

export function print(
  report: PrintedReport,
  format: NonNullable<Request['output']>,
  coloured: boolean,
): string {
  if (format === 'json') return formatDocument(toJson(report) as unknown as Json, 'json');
  return format === 'markdown' ? asMarkdown(report) : asText(report, coloured);
}
