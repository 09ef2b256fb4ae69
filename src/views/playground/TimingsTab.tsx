import { useMemo, useState } from 'react';
import { STRATEGY_NAMES } from '../../engine/internal.ts';
import { Button } from '../../ui/Button.tsx';
import { formatBytes, formatDuration } from '../../ui/text.ts';
import { usePicked } from '../../ui/use-picked.ts';
import { useJob } from '../../ui/use-task.ts';
import type { Timing } from '../../worker/measure.ts';
import type { CaseScreen } from '../../report/case.ts';
import type { TimingRow } from '../../worker/tasks/timings.ts';
import { GrowthPlot } from './GrowthPlot.tsx';
import './timings.css';

const totalOf = (row: TimingRow | undefined) =>
  row?.measured && (row.measured.create?.median ?? 0) + row.measured.apply.median;

function Bar({ half, timing, longest }: { half: 'create' | 'apply'; timing?: Timing; longest: number }) {
  if (!timing) return null;
  const share = (microseconds: number) => `${(100 * microseconds) / longest}%`;
  return (
    <div className="bar-row" title={`From ${formatDuration(timing.low)} to ${formatDuration(timing.high)}`}>
      <span className="muted">{half}</span>
      <span className="bar-track">
        <span className={`bar bar-${half}`} style={{ width: share(timing.median) }} />
        <span
          className="bar-spread"
          style={{ left: share(timing.low), width: share(timing.high - timing.low) }}
        />
      </span>
      <span>{formatDuration(timing.median)}</span>
    </div>
  );
}

export default function TimingsTab({ screen }: { screen: CaseScreen }) {
  const [round, setRound] = useState(0);

  // Every strategy is timed, so choosing another is no reason to start again.
  const timed = usePicked(screen, [
    'original',
    'modified',
    'live',
    'patch',
    'crd',
    'picks',
    'chosen',
    'options',
  ]);
  const job = useMemo(() => ({ ...timed, strategy: 'merge-patch' as const, round }), [timed, round]);
  const { running, progress, output, cancel } = useJob('timings', 'compare', job);
  const { rows = [], growth, done = 0 } = output ?? progress ?? {};
  const longest = Math.max(
    ...rows.flatMap(({ measured }) => [measured?.create?.high ?? 0, measured?.apply.high ?? 0]),
  );
  const base = totalOf(rows.find(({ strategy }) => strategy === 'merge-patch'));
  return (
    <div className="stack padded">
      <div className="row">
        {running ? (
          <progress className="spacer" value={done} aria-label="Measuring" />
        ) : (
          <span className="spacer muted small">
            {output ? 'Bars are medians. Whiskers span four fifths of the batches.' : 'Cancelled.'}
          </span>
        )}
        {running ? (
          <Button onClick={cancel}>Cancel</Button>
        ) : (
          <Button onClick={() => setRound(round + 1)}>Measure again</Button>
        )}
      </div>
      <table className="table timings">
        <thead>
          <tr>
            <th scope="col">Strategy</th>
            <th scope="col">Time</th>
            <th scope="col">× merge</th>
            <th scope="col">Size</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.strategy}>
              <th scope="row">{STRATEGY_NAMES[row.strategy]}</th>
              {row.measured ? (
                <>
                  <td>
                    <Bar half="create" timing={row.measured.create} longest={longest} />
                    <Bar half="apply" timing={row.measured.apply} longest={longest} />
                  </td>
                  <td>{base ? ((totalOf(row) ?? 0) / base).toFixed(1) : ''}</td>
                  <td>{formatBytes(row.measured.bytes)}</td>
                </>
              ) : (
                <td colSpan={3} className="muted">
                  Cannot run on this input
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {growth && <GrowthPlot {...growth} />}
      <p className="muted small">
        These are this engine’s times in this browser, not the API server’s. They leave out parsing and
        sending.
      </p>
      <p className="muted small">
        Published, not measured here: in Go, Karpenter’s maintainers timed the removal of a Node’s finalizer
        at 42.3 µs for a strategic patch and 22.7 µs for a merge patch, a ratio of 1.9.
      </p>
    </div>
  );
}
