import { ABOUT } from '../senders/catalog.ts';
import type { CaseRun } from '../case/types.ts';
import { listFindings, summarize } from '../explain/explain.ts';
import { withoutEntries } from '../server/managers/entries.ts';
import { formatDocument } from '../text/format.ts';
import { fenced, toInertMarkdown } from '../text/markdown.ts';
import { isObject, type Json } from '../value/json.ts';

/** The case as Markdown for a bug report. `link` opens it again, and `caveat` says what was hidden. */
export function bugReport(run: CaseRun, link: string, { caveat }: { caveat?: string } = {}): string {
  const { input, request, verdict, failure, after } = run;
  const yaml = (document: Json) => fenced(formatDocument(document, 'yaml'), 'yaml');
  const folded = (title: string, document: Json | undefined) =>
    document !== undefined && `<details><summary>${title}</summary>\n\n${yaml(document)}\n\n</details>`;
  const refusal = verdict?.message ?? failure?.message;
  const findings = listFindings(run).map(
    ({ title, message }) => `- **${toInertMarkdown(title)}.** ${toInertMarkdown(message)}`,
  );
  const sections = [
    `### ${ABOUT[input.strategy].label}${verdict ? `: ${verdict.code || 'not sent'}` : ''}`,
    caveat !== undefined && `> ${toInertMarkdown(caveat)}`,
    toInertMarkdown(summarize(run)),
    refusal !== undefined && fenced(refusal, 'text'),
    findings.join('\n'),
    request && `Sent as \`${request.contentType}\`:\n\n${yaml(request.body)}`,
    folded('Original', input.original),
    folded('Modified', input.modified),
    folded('Live', input.live),
    folded('Result', verdict && isObject(after) ? withoutEntries(after) : after),
    `Predicted for Kubernetes ${input.cluster.settings.version}. [Open in Patchbay](<${link}>)`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
