import { ABOUT } from '../../../senders/catalog.ts';
import { jsonEqual } from '../../../value/json.ts';
import { isBookkeeping } from '../../bookkeeping.ts';
import { isTracking, remarkOf, toolsInUse, underToolInUse } from '../../facts/gitops.ts';
import { differencesBetween } from '../../facts/outcomes.ts';
import type { Analysis } from '../../analysis.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** How the answer is another under the tool, if it is. */
function contrast(analysis: Analysis, tool: Analysis, label: string): string | undefined {
  if (analysis.isRefused || tool.isRefused)
    return analysis.isRefused === tool.isRefused
      ? undefined
      : `Under ${label} this is ${tool.isRefused ? 'refused' : 'accepted'}.`;
  const fields = differencesBetween(analysis, tool)
    .flatMap((field) =>
      field.address.length === 2 && field.address[0] === 'metadata' && field.children.length > 0
        ? field.children
        : [field],
    )
    .filter(
      (field) =>
        !isTracking(field) && !isBookkeeping(field) && !jsonEqual(field.values.one, field.values.other),
    );
  const describe = (field: (typeof fields)[number]) =>
    `${nameOf(field)} ${field.values.other === undefined ? 'gone' : `as ${code(field.values.other)}`}`;
  return fields.length > 0 ? `${label} would end with ${listOf(fields, describe)}.` : undefined;
}

export const toolInUse = cause({
  code: 'tool-in-use',
  observe(analysis) {
    const tool = underToolInUse(analysis);
    if (!tool) return undefined;
    const { input } = analysis.run;
    const senders = toolsInUse(input.live);
    const { label, paneHints } = ABOUT[tool.run.input.strategy];
    // With no Original, Helm would take the object for one that it is adopting, which says nothing of an upgrade.
    const lacksOriginal = remarkOf(tool, 'adopted') ?? remarkOf(tool, 'not-owned');
    const difference = lacksOriginal ? undefined : contrast(analysis, tool, label);
    const otherwise = lacksOriginal
      ? `For the tool's, put ${code(paneHints?.original)} into Original.`
      : `Here ${label} comes to the same.`;
    return {
      kind: 'uncertain',
      severity: difference ? 'warning' : 'info',
      quiet: !difference,
      title: `Live looks managed by ${senders.map((id) => ABOUT[id].label).join(' or ')}`,
      message: `This is the answer for ${ABOUT[input.strategy].label}. ${difference ?? otherwise}`,
      candidates: () =>
        senders.map((strategy) => ({
          label: `Use ${ABOUT[strategy].label}`,
          change: { strategy, force: undefined },
          reframes: true,
        })),
    };
  },
});
