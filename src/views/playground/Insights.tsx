import { Maximize2, Minimize2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Fix } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Button } from '../../ui/Button.tsx';
import { FindingCount, FindingList } from '../../ui/run/findings.tsx';
import { SyncChecks } from '../../ui/run/SyncChecks.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { classes } from '../../ui/text.ts';
import type { CaseScreen } from '../../report/case.ts';
import { applyFix } from './apply-fix.ts';
import type { CaseState } from './use-case.ts';

const CommandTab = lazy(() => import('./advice/CommandTab.tsx'));
const CompareTab = lazy(() => import('./CompareTab.tsx'));
const TimingsTab = lazy(() => import('./TimingsTab.tsx'));
const ExportTab = lazy(() => import('./ExportTab.tsx'));

export { FindingLink, WorstFinding } from '../../ui/run/WorstFinding.tsx';
export { ALL_EXAMPLES } from './sender-examples.ts';

const LAZY_TABS = [
  ['command', 'Command', 'recommends the one command that makes your change', CommandTab],
  ['compare', 'Compare', 'puts the strategies side by side', CompareTab],
  ['timings', 'Timings', 'times each strategy on your objects', TimingsTab],
  ['export', 'Export', 'gives the request as a command or as code', ExportTab],
] as const;

interface InsightsProps extends ViewProps<PlaygroundInputs> {
  state: CaseState;
  isWide: boolean;
  onWide: (isWide: boolean) => void;
}

export function Insights({ state, isWide, onWide, ...view }: InsightsProps) {
  const { settled: current, shown: screen, answer } = state;
  const { output: explained, answered, pending, late } = state.explaining;
  const stale = state.stale !== undefined;

  function takeFix({ label, change }: Fix) {
    // A fix was tried on the texts that it was found for, and holds for no others.
    if (stale || !answered || answered !== current) return;
    void applyFix(view, answered, change, `Done: ${label}.`);
  }

  const guarded = (what: string, content: (shown: CaseScreen) => ReactNode) =>
    screen ? (
      <div className={classes('insight', stale && 'stale')} inert={stale}>
        {content(screen)}
      </div>
    ) : (
      <EmptyState>
        <p>Once there is a result, this {what}.</p>
      </EmptyState>
    );
  const findings = () =>
    explained && (
      <div className={classes(late && !stale && 'stale')} aria-busy={pending}>
        <SyncChecks checks={explained.checks} />
        <FindingList {...explained} notes={answer?.notes} onFix={takeFix} />
      </div>
    );
  const tabs = [
    {
      value: 'findings',
      label: 'Findings',
      badge: screen && explained && <FindingCount findings={explained.findings} />,
      content: guarded('says what went wrong, why, and what would work', findings),
    },
    ...LAZY_TABS.map(([value, label, what, Tab]) => ({
      value,
      label,
      content: guarded(what, (shown) => <Tab {...view} screen={shown} />),
    })),
  ] as const;
  return (
    <section className={classes('pane with-corner', isWide && 'enlarged')} aria-label="Why">
      <Tabs
        label="About the result"
        tabs={tabs}
        value={view.inputs.tab}
        onChange={(tab) => view.onChange({ tab })}
      />
      <Button
        className="corner wide-only"
        icon={isWide ? Minimize2 : Maximize2}
        label={isWide ? 'Show the other panes' : 'Use the whole screen'}
        onClick={() => onWide(!isWide)}
      />
    </section>
  );
}
