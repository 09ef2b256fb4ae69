import { useId } from 'react';
import { ABOUT, type SenderId, type SendOptions } from '../../engine/internal.ts';
import type { toolOptions } from '../../inputs/sending.ts';
import { changeAs } from '../../state/editing.ts';
import { Checkbox, plainChoices, Select, TextField } from '../fields.tsx';

type Name = keyof typeof toolOptions | 'force';
type Values = Pick<SendOptions, Name>;

interface ToolOptionsProps {
  tool: SenderId;
  values: Values;
  onChange: (change: Values) => void;
}

/** Helm 4's method has three states. */
const METHODS = plainChoices(['auto', 'true', 'false']);

function Settings(props: { label: string; value: string; onChange: (text: string) => void }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      <textarea
        id={id}
        className="input"
        rows={7}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        placeholder="Paste YAML"
        value={props.value}
        onChange={({ target }) => changeAs({ byHand: 'key' }, () => props.onChange(target.value))}
      />
    </div>
  );
}

function Option({ name, tool, values, onChange }: ToolOptionsProps & { name: Name }) {
  const { optionLabels, showsSync } = ABOUT[tool];
  const label = optionLabels?.[name] ?? name;
  const setText = (text: string) => onChange({ [name]: text || undefined });
  if (name === 'settings') return <Settings label={label} value={values.settings ?? ''} onChange={setText} />;
  if (name === 'release' || name === 'namespace')
    return <TextField label={label} value={values[name] ?? ''} placeholder="As in Live" onChange={setText} />;
  if (name === 'serverSide' && !showsSync)
    return (
      <Select
        label={label}
        hint="`auto` repeats the method of the last revision, as Live shows it."
        choices={METHODS}
        value={`${values[name] ?? 'auto'}`}
        onChange={(chosen) => onChange({ [name]: chosen === 'auto' ? undefined : chosen === 'true' })}
      />
    );
  return (
    <Checkbox
      label={label}
      value={values[name] ?? false}
      onChange={(on) => onChange({ [name]: on || undefined })}
    />
  );
}

/** The options of Helm, Argo CD or Flux, under the tool's own names. */
export function ToolOptions(props: ToolOptionsProps) {
  return ABOUT[props.tool].options.map((name) => <Option key={name} name={name as Name} {...props} />);
}
