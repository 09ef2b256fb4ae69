import { ABOUT } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import { SubresourceSelect } from '../../ui/run/SubresourceSelect.tsx';
import { ToolOptions } from '../../ui/run/ToolOptions.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { KindPicker } from './KindPicker.tsx';
import { managerDecides, ManagerField } from './ManagerField.tsx';

const SENDERS = [
  { value: 'kubectl', label: 'kubectl' },
  { value: 'client', label: 'An API client, such as Flux' },
] as const;

export default function OptionsPanel(view: ViewProps<PlaygroundInputs>) {
  const { strategy, options } = view.inputs;
  const set = (change: typeof options) => view.onChange({ options: { ...options, ...change } });
  const flag = (name: 'force' | 'lock' | 'mergeOnly' | 'literalOwners') => ({
    value: options[name] ?? false,
    onChange: (value: boolean) => set({ [name]: value }),
  });
  const { shelf, label, overlay } = ABOUT[strategy];
  const literal = (
    <Checkbox
      label="Read Live literally"
      hint="Without `managedFields`, assume no owners."
      {...flag('literalOwners')}
    />
  );
  const context = (
    <TextField
      label="kubectl context"
      hint="For the commands that write."
      value={options.context ?? ''}
      placeholder="The current one"
      onChange={(name) => set({ context: name || undefined })}
    />
  );
  if (overlay) return <p className="muted">{label} has no options: it runs what is in Modified.</p>;
  if (shelf === 'more')
    return (
      <div className="stack">
        <ToolOptions tool={strategy} values={options} onChange={set} />
        {context}
        {literal}
      </div>
    );
  return (
    <div className="stack">
      {!managerDecides(view.inputs) && <ManagerField {...view} />}
      {strategy === 'apply' && (
        <>
          <Select
            label="Sent by"
            hint="kubectl also takes over the fields of client-side apply."
            choices={SENDERS}
            value={options.sender ?? 'kubectl'}
            onChange={(sender) => set({ sender: sender === 'client' ? sender : undefined })}
          />
          <Checkbox label="Force" hint="Takes conflicting fields from their owners." {...flag('force')} />
        </>
      )}
      <TextField
        label="Namespace"
        hint="For objects that name none."
        value={options.namespace ?? ''}
        placeholder="As in Live"
        onChange={(namespace) => set({ namespace: namespace || undefined })}
      />
      {context}
      <SubresourceSelect value={options.subresource} onChange={(subresource) => set({ subresource })} />
      <Checkbox
        label="Optimistic lock"
        hint={
          strategy === 'json-patch'
            ? 'Adds a `test` of the `resourceVersion` that you read.'
            : 'Sends the `resourceVersion` that you read.'
        }
        {...flag('lock')}
      />
      <Checkbox
        label="Merge only"
        hint="No server: no defaults, validation or verdict."
        {...flag('mergeOnly')}
      />
      {literal}
      <KindPicker {...view} />
    </div>
  );
}
