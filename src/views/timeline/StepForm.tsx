import { ACTION_IDS, type StepInputs } from '../../inputs/timeline.ts';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import { SubresourceSelect } from '../../ui/run/SubresourceSelect.tsx';
import { ACTION_NAMES, isServerSide, managerOf } from './actions.ts';

const ACTIONS = ACTION_IDS.map((value) => ({ value, label: ACTION_NAMES[value] }));
const PROPAGATIONS = (['Background', 'Foreground', 'Orphan'] as const).map((value) => ({
  value,
  label: value,
}));

const takesSubresource = (step: StepInputs) =>
  step.action !== 'create' &&
  step.action !== 'delete' &&
  (step.action !== 'kubectl-apply' || isServerSide(step));

export function StepForm({ step, onChange }: { step: StepInputs; onChange: (step: StepInputs) => void }) {
  const set = (change: Partial<StepInputs>) => {
    const changed = { ...step, ...change };
    onChange(takesSubresource(changed) ? changed : { ...changed, subresource: undefined });
  };
  return (
    <div className="step-form">
      <Select label="Action" choices={ACTIONS} value={step.action} onChange={(action) => set({ action })} />
      {step.action === 'delete' ? (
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
      {takesSubresource(step) && (
        <SubresourceSelect value={step.subresource} onChange={(subresource) => set({ subresource })} />
      )}
      {step.action === 'kubectl-apply' && (
        <Checkbox
          label="Server-side"
          value={step.serverSide ?? false}
          onChange={(serverSide) => set({ serverSide })}
        />
      )}
      {isServerSide(step) && (
        <Checkbox label="Force" value={step.force ?? false} onChange={(force) => set({ force })} />
      )}
    </div>
  );
}
