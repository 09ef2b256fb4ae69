import { useMemo } from 'react';
import { ABOUT, type ObjectRole } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import type { Paste } from '../../ui/editor/props.ts';
import { plainChoices, Select } from '../../ui/fields.tsx';
import { InputPane } from '../../ui/InputPane.tsx';
import { Prose } from '../../ui/Prose.tsx';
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
  isFolded: boolean;
  onPaste: (role: ObjectRole, paste: Paste) => void;
}

/** Original, Modified or Live. */
export function ObjectPane({
  of: role,
  view: { inputs, onChange },
  state,
  isFolded,
  onPaste,
}: ObjectPaneProps) {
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
  const skipped = answer?.documents[role].skipped;
  const command = role === 'live' ? undefined : ABOUT[strategy].paneHints?.[role];
  const tree = role === 'modified' ? answer?.tree : undefined;
  return (
    <InputPane
      name={name}
      hint={hint + (lines?.[0] ? marked : '')}
      placeholder={taskOn(inputs)?.asks[role] ?? placeholder}
      {...(command && { hint: command, placeholder: `Paste the output of \`${command}\`, or drop files.` })}
      {...(isFolded && role === 'live' && { placeholder: 'Optional' })}
      {...(tree && {
        hint: undefined,
        actions: (
          <Select
            bare
            label="Overlay"
            value={tree.overlay}
            onChange={(overlay) => onChange({ overlay })}
            choices={plainChoices(tree.overlays)}
          />
        ),
      })}
      section={release && { key: release.chosen, ...release.lines[role], isFolded }}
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
      footer={
        (owned ?? skipped) && (
          <>
            {skipped && <span>{skipped}</span>}
            {owned && <OwnerLegend {...owned} />}
          </>
        )
      }
    >
      {release?.lacking.includes(role) && !tree && !answer?.problems[role] && (
        <p className="object-absent">
          <span>
            <Prose>{isFolded ? 'Does not have this object.' : `${name} has no ${release.subject}.`}</Prose>
          </span>
        </p>
      )}
    </InputPane>
  );
}
