import { ABOUT, isTool, KUBERNETES_VERSIONS } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Checkbox, choicesOf, plainChoices, Select, TextField } from '../../ui/fields.tsx';
import { SubresourceSelect } from '../../ui/run/SubresourceSelect.tsx';
import { ToolOptions } from '../../ui/run/ToolOptions.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { KindPicker } from './KindPicker.tsx';
import { managerDecides, ManagerField } from './ManagerField.tsx';

const SENDERS = choicesOf({ kubectl: 'kubectl', client: 'An API client, such as an operator' });

const VERSIONS = [
  { value: '', label: `As the cluster says, or ${KUBERNETES_VERSIONS[0]}` },
  ...plainChoices(KUBERNETES_VERSIONS),
] as const;

export default function OptionsPanel(view: ViewProps<PlaygroundInputs>) {
  const { strategy, options } = view.inputs;
  const set = (change: typeof options) => view.onChange({ options: { ...options, ...change } });
  const flag = (name: 'force' | 'lock' | 'mergeOnly' | 'literalOwners' | 'goesByAnnotation') => ({
    value: options[name] ?? false,
    onChange: (value: boolean) => set({ [name]: value }),
  });
  const { label, overlay, options: taken } = ABOUT[strategy];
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
  const version = (
    <Select
      label="Kubernetes version"
      hint="Older ones lack some kinds, fields and values."
      choices={VERSIONS}
      value={options.kubernetesVersion ?? ''}
      onChange={(chosen) => set({ kubernetesVersion: chosen || undefined })}
    />
  );
  if (overlay) return <p className="muted">{label} has no options: it runs what is in Modified.</p>;
  if (isTool(strategy))
    return (
      <div className="stack">
        <ToolOptions tool={strategy} values={options} onChange={set} />
        {context}
        {version}
        {literal}
      </div>
    );
  return (
    <div className="stack">
      {!managerDecides(view.inputs) && <ManagerField {...view} />}
      {taken.includes('sender') && (
        <Select
          label="Sent by"
          hint={
            strategy === 'update'
              ? 'kubectl looks up a missing `resourceVersion`, and refuses unknown fields.'
              : 'kubectl also takes over the fields of client-side apply.'
          }
          choices={SENDERS}
          value={options.sender ?? 'kubectl'}
          onChange={(sender) => set({ sender: sender === 'client' ? sender : undefined })}
        />
      )}
      {taken.includes('force') && (
        <Checkbox label="Force" hint="Takes conflicting fields from their owners." {...flag('force')} />
      )}
      <TextField
        label="Namespace"
        hint="For objects that name none."
        value={options.namespace ?? ''}
        placeholder="As in Live"
        onChange={(namespace) => set({ namespace: namespace || undefined })}
      />
      {context}
      {version}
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
      {strategy === 'kubectl-apply' && (
        <Checkbox
          label="Go by Live’s annotation"
          hint="As kubectl does. Otherwise Original stands for the last apply."
          {...flag('goesByAnnotation')}
        />
      )}
      <KindPicker {...view} />
    </div>
  );
}
