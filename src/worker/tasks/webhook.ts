import {
  compactJson,
  comparisons,
  formatAddress,
  formatDocument,
  jsonEqual,
  valueAt,
  withValueAt,
  type Json,
  type Path,
} from '../../engine/internal.ts';
import type { WebhookInputs } from '../../inputs/webhook.ts';
import { measure } from '../measure.ts';
import { indexOfSource } from '../../report/line-index.ts';
import type { PaneLines, ShownLink, Spot } from '../../report/types.ts';
import { analyseWebhook } from '../../report/webhook.ts';
import { cache } from '../cache.ts';

const PANES = { Raw: 'raw', Decoded: 'decoded', Mutated: 'mutated' } as const;
const MOST_OPERATIONS = 200;
const LONGEST_VALUE = 120;

const shortened = (text: string) => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);

/** Lines are matched by position here, as controller-runtime matches them. */
function linesAt({ panes, admission }: ReturnType<typeof analyseWebhook>, paths: Path[]): PaneLines {
  return Object.fromEntries(
    Object.entries(PANES).map(([name, pane]) => {
      const { source } = panes[pane];
      const root = pane === 'raw' ? (admission?.root ?? []) : [];
      return [
        name,
        paths
          .slice(0, MOST_OPERATIONS)
          .flatMap((path) => (source && indexOfSource(source).spanOf([...root, ...path])) ?? []),
      ];
    }),
  );
}

export function compute(inputs: WebhookInputs) {
  const analysis = analyseWebhook(cache, inputs);
  const { texts, problems, notes, isWhole, obstacle, admission, ran } = analysis;
  const review = ran && {
    notes: [
      ...notes,
      ...new Set(
        ran.review.approaches.flatMap(({ unchecked = [] }) => unchecked.map(({ reason }) => reason)),
      ),
    ],
    isWhole,
    kind: ran.review.type.kind,
    hasStatus: ran.review.type.hasStatus,
    origin: ran.review.type.origin,
    warnings: ran.review.warnings.map(({ paths, ...warning }) => ({
      ...warning,
      lines: linesAt(analysis, paths),
    })),
    approaches: ran.review.approaches.map(({ operations, stored, response, ...approach }) => ({
      ...approach,
      count: operations.length,
      operations: operations.slice(0, MOST_OPERATIONS).map(({ operation, ...labels }) => ({
        ...labels,
        op: operation.op,
        path: operation.path,
        value: 'value' in operation ? shortened(compactJson(operation.value as Json)) : undefined,
      })),
      stored: stored && formatDocument(withValueAt(stored, ['metadata', 'managedFields'], undefined), 'yaml'),
      response: formatDocument(response, 'json'),
    })),
  };
  return { texts, problems, obstacle, review, requestToStatus: admission?.request?.toStatus };
}

export function link({ inputs, spot }: { inputs: WebhookInputs; spot: Spot }): ShownLink | undefined {
  const analysis = analyseWebhook(cache, inputs);
  const pane = Object.entries(PANES).find(([name]) => name === spot.pane)?.[1];
  const source = pane && analysis.panes[pane].source;
  const root = pane === 'raw' ? (analysis.admission?.root ?? []) : [];
  const whole = source && indexOfSource(source).pathAt(spot.line, spot.column);
  if (
    !whole ||
    whole.length <= root.length ||
    root.some((step, depth) => whole[depth] !== step) ||
    !analysis.ran
  )
    return undefined;
  const path = whole.slice(root.length);
  const { raw, decoded, mutated } = analysis.ran.input;
  const change = (from: Json, to: Json) => {
    const [before, after] = [valueAt(from, path), valueAt(to, path)];
    return jsonEqual(before, after)
      ? 'left alone'
      : before === undefined
        ? 'added'
        : after === undefined
          ? 'removed'
          : 'changed';
  };
  return {
    lines: linesAt(analysis, [path]),
    field: formatAddress(path),
    message: `is ${change(raw, decoded)} by the Go round trip, and ${change(decoded, mutated)} by your defaulter.`,
  };
}

export function time(inputs: WebhookInputs) {
  const input = analyseWebhook(cache, inputs).ran?.input;
  const work = input && comparisons(input, input.toStatus ?? false);
  return work && { whole: measure(work.whole).median, half: measure(work.half).median };
}
