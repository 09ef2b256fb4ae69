import { FileCode2, GitCommitHorizontal } from 'lucide-react';
import { lazy, use } from 'react';
import { ABOUT, sendersOn, STRATEGY_NAMES } from '../../engine/internal.ts';
import { STRATEGY_IDS, type PlaygroundInputs } from '../../inputs/playground.ts';
import { openScene } from '../../state/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Menu, opening, Popover } from '../../ui/Popover.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { engine } from '../../worker/client.ts';
import type { TaskInput, TaskOutput } from '../../worker/tasks.ts';
import { managerDecides, ManagerField } from './ManagerField.tsx';

const OptionsPanel = lazy(() => import('./OptionsPanel.tsx'));

const STRATEGIES = STRATEGY_IDS.map((value) => ({ value, label: STRATEGY_NAMES[value] }));

interface ControlsProps {
  view: ViewProps<PlaygroundInputs>;
  screen: TaskInput<'playground', 'compute'>;
  answer: TaskOutput<'playground', 'compute'> | undefined;
  wantsCluster: boolean;
  onWantsCluster: (wanted: boolean) => void;
}

export function Controls({ view, screen, answer, wantsCluster, onWantsCluster }: ControlsProps) {
  const { inputs, onChange } = view;
  const { compact } = use(StageContext);
  const namesManager = managerDecides(inputs);
  const { label, menu } = ABOUT[inputs.strategy];
  const isListed = menu === 'strategies';
  const others = sendersOn('more', 'overlays').map((id) => ({
    id,
    title: ABOUT[id].label,
    summary: ABOUT[id].caption,
    isCurrent: id === inputs.strategy,
  }));
  const optionCount = Object.entries(inputs.options).filter(
    ([name, value]) => value && name !== 'command' && !(namesManager && name === 'manager'),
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
        {(close) => <Menu items={others} close={close} onChoose={({ id }) => onChange({ strategy: id })} />}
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
          aria-pressed={wantsCluster}
          onClick={() => onWantsCluster(!wantsCluster)}
        >
          Cluster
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
