import { ABOUT } from '../../../senders/catalog.ts';
import { jsonEqual } from '../../../value/json.ts';
import { isBookkeeping } from '../../bookkeeping.ts';
import { isTracking, remarkOf, toolsInUse, underToolInUse } from '../../evidence/gitops.ts';
import { differencesBetween } from '../../evidence/outcomes.ts';
import type { Survey } from '../../survey.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** How the answer is another under the tool, if it is. */
function contrast(survey: Survey, tool: Survey, label: string): string | undefined {
  if (survey.isRefused || tool.isRefused)
    return survey.isRefused === tool.isRefused
      ? undefined
      : `Under ${label} this is ${tool.isRefused ? 'refused' : 'accepted'}.`;
  const fields = differencesBetween(survey, tool)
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
  observe(survey) {
    const tool = underToolInUse(survey);
    if (!tool) return [];
    const { input } = survey.run;
    const senders = toolsInUse(input.live);
    const { label, paneHints } = ABOUT[tool.run.input.strategy];
    // With no Original, Helm would take the object for one that it is adopting, which says nothing of an upgrade.
    const lacksOriginal = remarkOf(tool, 'adopted') ?? remarkOf(tool, 'not-owned');
    const difference = lacksOriginal ? undefined : contrast(survey, tool, label);
    const otherwise = lacksOriginal
      ? `For the tool's, put ${code(paneHints?.original)} into Original.`
      : `Here ${label} comes to the same.`;
    return [
      {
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
      },
    ];
  },
});
