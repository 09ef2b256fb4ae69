import { useMemo } from 'react';
import { ABOUT, type ObjectRole } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import type { Paste } from '../../ui/editor/props.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import { OwnerLegend } from '../../ui/run/legends.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';
import { OBJECT_PANES } from './object-panes.ts';
import { taskOn } from './tasks.ts';
import type { CaseState } from './use-case.ts';

const NOBODY: string[] = [];

interface ObjectPaneProps {
  of: ObjectRole;
  view: ViewProps<PlaygroundInputs>;
  state: CaseState;
  onPaste: (role: ObjectRole, paste: Paste) => void;
}

/** Original, Modified or Live. */
export function ObjectPane({ of: role, view: { inputs, onChange }, state, onPaste }: ObjectPaneProps) {
  const { answer, shown, release } = state;
  const { [role]: value, picks, crd, options, strategy } = inputs;
  const { name, hint, marked, placeholder } = OBJECT_PANES[role];
  const hasOwners = role === 'live' && value !== '';
  const inRun = useTask('findings', 'liveOwners', hasOwners ? shown : undefined, 'background').output;
  const owned = inRun ?? (hasOwners ? state.owning.output?.inLive : undefined);
  const lines = useTask('lines', 'differences', value === '' ? undefined : shown, 'background').output?.[
    role
  ];
  const marks = useMemo(() => ({ ...owned?.marks, lines }), [owned, lines]);
  const command = role === 'live' ? undefined : ABOUT[strategy].paneHints?.[role];
  return (
    <InputPane
      name={name}
      hint={hint + (lines?.[0] ? marked : '')}
      placeholder={taskOn(inputs)?.asks[role] ?? placeholder}
      {...(command && { hint: command, placeholder: `Paste the output of \`${command}\`, or drop files.` })}
      section={release && { key: release.chosen, line: release.lines[role] }}
      {...schemaAssistance(crd, answer?.type ?? options.kind)}
      value={value}
      problem={answer?.problems[role]}
      onChange={(text) => onChange({ [role]: text })}
      onPaste={(paste) => onPaste(role, paste)}
      documents={
        answer && {
          ...answer.documents[role],
          onPick: (index) => onChange({ picks: { ...picks, [role]: index } }),
        }
      }
      managers={hasOwners ? (owned?.managers ?? NOBODY) : undefined}
      marks={marks}
      footer={owned && <OwnerLegend {...owned} />}
    />
  );
}
