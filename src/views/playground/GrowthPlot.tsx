import { STRATEGY_NAMES } from '../../engine/internal.ts';
import { STRATEGY_IDS } from '../../inputs/playground.ts';
import { ownerHue } from '../../ui/editor/mark-classes.ts';
import { formatDuration } from '../../ui/text.ts';
import type { Timings } from '../../worker/tasks/timings.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 190, 52, 24, 8, 22];
const DASHES = ['', '6 3', '2 3', '10 3 2 3', '1 5'];

const logScale = (low: number, high: number, from: number, to: number) => (value: number) =>
  from + ((to - from) * Math.log(value / low)) / Math.log(high / low);

/** Both axes are logarithmic, so cost that grows with size is a straight line. */
export function GrowthPlot({ list, lengths, series }: NonNullable<Timings['growth']>) {
  const exponents = series.flatMap(({ times }) => times.map(Math.log10));
  if (exponents.length === 0) return null;
  const [lowest, highest] = [Math.floor(Math.min(...exponents)), Math.floor(Math.max(...exponents)) + 1];
  const x = logScale(lengths[0] ?? 1, lengths.at(-1) ?? 1, LEFT, WIDTH - RIGHT);
  const y = logScale(10 ** lowest, 10 ** highest, HEIGHT - BOTTOM, TOP);
  const lines = series.map(({ strategy, times }) => {
    const index = STRATEGY_IDS.indexOf(strategy);
    return {
      name: STRATEGY_NAMES[strategy],
      times,
      pen: { className: `plot-line ${ownerHue(index)}`, strokeDasharray: DASHES[index] },
    };
  });
  return (
    <figure className="plot">
      <figcaption>
        Create and apply, as <code className="wrap">{list}</code> grows
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={lines
          .map(
            ({ name, times }) =>
              `${name}: ${times.map((time, at) => `${formatDuration(time)} for ${lengths[at]}`).join(', ')}`,
          )
          .join('. ')}
      >
        {Array.from({ length: highest - lowest + 1 }, (_, step) => 10 ** (lowest + step)).map((time) => (
          <g key={time}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(time)} y2={y(time)} />
            <text x={LEFT - 6} y={y(time) + 4} textAnchor="end">
              {formatDuration(time)}
            </text>
          </g>
        ))}
        {lengths.map((length) => (
          <text key={length} x={x(length)} y={HEIGHT - 4} textAnchor="middle">
            {length.toLocaleString('en')}
          </text>
        ))}
        {lines.map(({ name, times, pen }) => (
          <polyline
            key={name}
            {...pen}
            points={times.map((time, at) => `${x(lengths[at] ?? 1)},${y(time)}`).join(' ')}
          />
        ))}
      </svg>
      <div className="row small">
        {lines.map(({ name, pen }) => (
          <span key={name} className="legend-item">
            <svg width={22} height={6} aria-hidden>
              <polyline {...pen} points="0,3 22,3" />
            </svg>
            {name}
          </span>
        ))}
      </div>
    </figure>
  );
}
