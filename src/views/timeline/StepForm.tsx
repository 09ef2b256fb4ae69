import { ABOUT, isTool } from '../../engine/internal.ts';
import { ACTION_IDS, type StepInputs } from '../../inputs/timeline.ts';
import { Checkbox, plainChoices, Select, TextField } from '../../ui/fields.tsx';
import { opening, Popover } from '../../ui/Popover.tsx';
import { SubresourceSelect } from '../../ui/run/SubresourceSelect.tsx';
import { ToolOptions } from '../../ui/run/ToolOptions.tsx';
import { managerOf, takesOption } from './actions.ts';

const ACTIONS = ACTION_IDS.map((value) => ({ value, label: ABOUT[value].label }));
const PROPAGATIONS = plainChoices(['Background', 'Foreground', 'Orphan']);

export function StepForm({ step, onChange }: { step: StepInputs; onChange: (step: StepInputs) => void }) {
  const set = (change: Partial<StepInputs>) => {
    const changed = { ...step, ...change };
    onChange(takesOption(changed, 'subresource') ? changed : { ...changed, subresource: undefined });
  };
  // Each sender means something else by `serverSide`, and a tool has a manager of its own.
  const choose = (action: StepInputs['action']) =>
    set({ action, serverSide: undefined, ...(isTool(action) && { manager: '' }) });
  const action = <Select label="Action" choices={ACTIONS} value={step.action} onChange={choose} />;
  if (isTool(step.action))
    return (
      <div className="step-form">
        {action}
        <Popover name="Options" button={{ children: opening('Options') }}>
          <div className="stack">
            <ToolOptions tool={step.action} values={step} onChange={set} />
          </div>
        </Popover>
      </div>
    );
  return (
    <div className="step-form">
      {action}
      {takesOption(step, 'propagation') ? (
        <Select
          label="Propagation"
          choices={PROPAGATIONS}
          value={step.propagation ?? 'Background'}
          onChange={(propagation) => set({ propagation })}
        />
      ) : (
        <TextField
          label="Field manager"
          value={step.manager}
          placeholder={managerOf(step)}
          onChange={(manager) => set({ manager })}
        />
      )}
      {takesOption(step, 'subresource') && (
        <SubresourceSelect value={step.subresource} onChange={(subresource) => set({ subresource })} />
      )}
      {step.action === 'kubectl-apply' && (
        <Checkbox
          label="Server-side"
          value={step.serverSide ?? false}
          onChange={(serverSide) => set({ serverSide })}
        />
      )}
      {takesOption(step, 'force') && (
        <Checkbox label="Force" value={step.force ?? false} onChange={(force) => set({ force })} />
      )}
    </div>
  );
}
