import { Tabs as Radix } from 'radix-ui';
import { Suspense, type ReactNode } from 'react';

export interface Tab<T> {
  value: T;
  label: string;
  /** Shown after the label, such as a count. */
  badge?: ReactNode;
  /** Mounted only while its tab is open. */
  content: ReactNode;
}

export function Tabs<T extends string>(props: {
  label: string;
  tabs: readonly Tab<T>[];
  value: T;
  onChange: (value: T) => void;
}) {
  const select = (chosen: string) => {
    const tab = props.tabs.find(({ value }) => value === chosen);
    if (tab) props.onChange(tab.value);
  };
  return (
    <Radix.Root className="tabs" value={props.value} onValueChange={select}>
      <Radix.List className="tab-list" aria-label={props.label}>
        {props.tabs.map(({ value, label, badge }) => (
          <Radix.Trigger key={value} value={value}>
            {label}
            {badge && <span aria-hidden>{badge}</span>}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {props.tabs.map(({ value, content }) => (
        <Radix.Content key={value} value={value} className="tab-panel scroll">
          <Suspense>{content}</Suspense>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
