import { FileCode2, GitCommitHorizontal } from 'lucide-react';
import { lazy, use } from 'react';
import { ABOUT, STRATEGY_NAMES } from '../../engine/internal.ts';
import { STRATEGY_IDS, type PlaygroundInputs } from '../../inputs/playground.ts';
import { openScene } from '../../state/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { opening, Popover } from '../../ui/Popover.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { engine } from '../../worker/client.ts';
import type { TaskInput, TaskOutput } from '../../worker/tasks.ts';
import { managerDecides, ManagerField } from './ManagerField.tsx';

const OptionsPanel = lazy(() => import('./OptionsPanel.tsx'));
const SenderMenu = lazy(() => import('./SenderMenu.tsx'));

const STRATEGIES = STRATEGY_IDS.map((value) => ({ value, label: STRATEGY_NAMES[value] }));

interface ControlsProps {
  view: ViewProps<PlaygroundInputs>;
  screen: TaskInput<'playground', 'compute'>;
  answer: TaskOutput<'playground', 'compute'> | undefined;
  wantsCrd: boolean;
  onWantsCrd: (wanted: boolean) => void;
}

export function Controls({ view, screen, answer, wantsCrd, onWantsCrd }: ControlsProps) {
  const { inputs, onChange } = view;
  const { compact } = use(StageContext);
  const namesManager = managerDecides(inputs);
  const { label, shelf } = ABOUT[inputs.strategy];
  const isListed = shelf === 'strategies';
  const optionCount = Object.entries(inputs.options).filter(
    ([name, value]) => value && !(namesManager && name === 'manager'),
  ).length;
  const toTimeline = async () => {
    const carried = await engine.call('timeline', 'fromCase', screen);
    if (carried) openScene({ view: 'timeline', inputs: carried }, 'The case was carried over.');
  };

  return (
    <>
      <Segmented
        label="Strategy"
        choices={STRATEGIES}
        value={inputs.strategy}
        onChange={(chosen) => onChange({ strategy: chosen })}
      />
      <Popover
        name="More"
        button={
          isListed
            ? { children: opening('More') }
            : { variant: 'primary', children: opening(`More: ${label}`) }
        }
      >
        {(close) => <SenderMenu {...view} onDone={close} />}
      </Popover>
      {namesManager && (
        <div className="inline-field">
          <ManagerField {...view} />
        </div>
      )}
      <Popover
        name="Options"
        button={{ children: opening(optionCount > 0 ? `Options (${optionCount})` : 'Options') }}
      >
        <OptionsPanel {...view} />
      </Popover>
      {!compact && inputs.crd === '' && (
        <Button
          variant={answer?.type?.custom ? undefined : 'quiet'}
          icon={FileCode2}
          aria-pressed={wantsCrd}
          onClick={() => onWantsCrd(!wantsCrd)}
        >
          CRD
        </Button>
      )}
      {!compact && answer?.run?.verdict.code !== undefined && (
        <Button
          variant="quiet"
          className="wide-only"
          label="Open in Timeline"
          icon={GitCommitHorizontal}
          onClick={() => void toTimeline()}
        >
          <span className="roomy-only">Open in Timeline</span>
        </Button>
      )}
    </>
  );
}
