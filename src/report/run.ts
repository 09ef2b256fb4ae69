import { minorVersion, type CaseRun, Memo, type Place, type SourceDocument } from '../engine/internal.ts';
import { presentDiff } from './diff.ts';
import type { LineIndex } from './line-index.ts';
import { managersOf, ownerLookup } from './owners.ts';
import { presentPatch } from './patch.ts';
import type { Detail, Format, ShownRun, ShownVerdict } from './types.ts';

/** The pane in which each of a run's documents is on screen. */
export type RunPanes = Partial<Record<Place['role'], { name: string; index: LineIndex }>>;

export function presentVerdict({ verdict, failure, unchecked: open, input }: CaseRun): ShownVerdict {
  const unchecked = [...new Set(open.map(({ reason }) => reason))];
  if (!verdict) return { refused: failure !== undefined, cause: failure?.message, warnings: [], unchecked };
  const { code, message, cause, warnings = [] } = verdict;
  const version = minorVersion(input.cluster.settings.version);
  return {
    code,
    version,
    refused: code === 0 || code >= 400,
    message,
    cause: cause?.message,
    warnings,
    unchecked,
  };
}

export interface RunOptions {
  format: Format;
  detail: Detail;
  /** The source of a patch that the user typed. */
  typedPatch?: SourceDocument;

  /** Fixes the managers' colours across several runs. */
  managers?: string[];
  memo?: Memo;
}

export function presentRun(run: CaseRun, options: RunOptions): { shown: ShownRun; panes: RunPanes } {
  const { format, detail, typedPatch, memo = new Memo() } = options;
  const { request, before, after } = run;
  const schema = run.verdict && run.type?.schema;
  const managers = options.managers ?? (schema ? managersOf([before, after]) : []);
  const owners = schema && {
    before: memo.recall(
      'owners before',
      [before, schema, ...managers],
      () => ownerLookup(before, schema, managers),
      1,
    ),
    after: ownerLookup(after, schema, managers),
  };
  const patch = request && presentPatch(run, request, format, typedPatch);
  const diff = presentDiff(before, after, {
    format,
    detail,
    owners,
    memo,
    stored: run.verdict !== undefined,
  });
  return {
    shown: { patch: patch?.shown, result: diff.shown, verdict: presentVerdict(run), managers },
    panes: {
      patch: patch && { name: 'Patch', index: patch.index },
      result: { name: 'Result', index: diff.after },
      before: { name: 'Result', index: diff.before },
    },
  };
}
