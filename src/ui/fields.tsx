import { useId, type ReactNode } from 'react';
import { changeAs } from '../state/editing.ts';
import { Paragraph } from './Prose.tsx';
import { classes } from './text.ts';

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export interface Choice<T> {
  value: T;
  label: string;
}

/** The choices of a table from values to their labels. */
export const choicesOf = <T extends string>(labels: Record<T, string>): Choice<T>[] =>
  (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));

/** Choices that are their own labels. */
export const plainChoices = <T extends string>(values: readonly T[]): Choice<T>[] =>
  values.map((value) => ({ value, label: value }));

function Field(props: {
  label: string;
  hint?: string;
  children: (ids: { id: string; 'aria-describedby'?: string }) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      {props.children({ id, 'aria-describedby': props.hint && `${id}-hint` })}
      <Paragraph id={`${id}-hint`} className="muted small">
        {props.hint}
      </Paragraph>
    </div>
  );
}

export function TextField(props: Control<string> & { hint?: string; placeholder?: string }) {
  return (
    <Field label={props.label} hint={props.hint}>
      {(ids) => (
        <input
          {...ids}
          className="input"
          value={props.value}
          placeholder={props.placeholder}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => changeAs({ byHand: 'key' }, () => props.onChange(target.value))}
        />
      )}
    </Field>
  );
}

/** With `bare`, the label is for screen readers only. */
export function Select<T extends string | number>(
  props: Control<T> & { choices: readonly Choice<T>[]; hint?: string; bare?: boolean },
) {
  const select = (naming: object) => (
    <select
      {...naming}
      className="input"
      value={props.value}
      onChange={({ target }) => {
        const choice = props.choices[target.selectedIndex];
        if (choice) props.onChange(choice.value);
      }}
    >
      {props.choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  if (props.bare) return select({ 'aria-label': props.label });
  return (
    <Field label={props.label} hint={props.hint}>
      {select}
    </Field>
  );
}

export function Checkbox({ label, value, onChange, hint }: Control<boolean> & { hint?: string }) {
  const id = useId();
  return (
    <div className="checkbox">
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      <Paragraph id={`${id}-hint`} className="muted small">
        {hint}
      </Paragraph>
    </div>
  );
}

export function Segmented<T extends string>(
  props: Control<T> & { choices: readonly Choice<T>[]; compact?: boolean },
) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={classes('segmented', props.compact && 'compact')}
    >
      {props.choices.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
