import type { ReactNode } from 'react';
import type { Detail, Format, ShownRun } from '../../report/types.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { choicesOf, Select } from '../fields.tsx';
import { Pane } from '../Pane.tsx';
import type { ViewProps } from '../stage.ts';
import { EmptyState } from '../status.tsx';
import { CopyButton, DownloadButton } from '../transfer.tsx';
import { OwnerLegend } from './legends.tsx';
import { VerdictBadge, VerdictBanner, type Verdict } from './verdict.tsx';

const DETAILS = choicesOf<Detail>({
  changes: 'Changes',
  whole: 'Whole object',
  'managed-fields': 'managedFields',
});

function extent({ result: { added, removed }, verdict }: ShownRun): string {
  if (verdict.refused || added + removed === 0) return 'no change';
  const counts = [added > 0 && `+${added}`, removed > 0 && `−${removed}`].filter(Boolean);
  return `${counts.join(' ')} ${added + removed === 1 ? 'line' : 'lines'}`;
}

const STALE_HINTS = { error: 'the last good result', late: 'working out the new result…' };

interface ResultPaneProps extends ViewProps<{ format: Format; detail: Detail }> {
  run?: ShownRun;
  /** Why the run is not that of the inputs on screen. */
  stale?: keyof typeof STALE_HINTS;
  depends?: Verdict['depends'];

  /** What to say while there is no run. */
  empty: ReactNode;
}

/** What is stored afterwards, as a diff against what was there, with the verdict and the owners. */
export function ResultPane({ run, stale, depends, empty, inputs, onChange }: ResultPaneProps) {
  if (!run) {
    return (
      <Pane name="Result" hint="what the cluster will store">
        <EmptyState>{empty}</EmptyState>
      </Pane>
    );
  }
  const { result, verdict, managers } = run;
  const { format } = inputs;
  const isStale = stale !== undefined;
  return (
    <Pane
      name="Result"
      badges={stale ? undefined : <VerdictBadge {...verdict} depends={depends} />}
      hint={stale ? STALE_HINTS[stale] : extent(run)}
      footer={<OwnerLegend managers={managers} marks={result.marks} />}
      actions={
        <>
          <Select
            bare
            label="Show"
            choices={DETAILS}
            value={inputs.detail}
            onChange={(detail) => onChange({ detail })}
          />
          <CopyButton label="Copy the result" text={result.afterText} disabled={isStale} />
          <DownloadButton
            label="Download the result"
            name={`result.${format}`}
            text={result.afterText}
            disabled={isStale}
          />
        </>
      }
    >
      {!stale && <VerdictBanner verdict={verdict} />}

      <CodeEditor
        name="Result"
        gutter="diff"
        language={format}
        value={result.text}
        marks={result.marks}
        managers={managers.length > 0 ? managers : undefined}
        placeholder="Nothing is stored."
        stale={isStale}
      />
    </Pane>
  );
}
