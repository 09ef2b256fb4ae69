import { schema, type SchemaInputs } from '../../inputs/schema.ts';
import { changeAs } from '../../state/editing.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import { LinkedLines } from '../../ui/linking.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { classes } from '../../ui/text.ts';
import { useFileDrop } from '../../ui/use-file-drop.ts';
import { usePicked } from '../../ui/use-picked.ts';
import { useTask } from '../../ui/use-task.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { CheckPane } from './CheckPane.tsx';
import { exampleOn, EXAMPLES } from './examples.ts';
import { ExportPane } from './ExportPane.tsx';
import { FieldTree } from './FieldTree.tsx';
import { tiedTo } from './marking.ts';
import './schema.css';
import { SchemaControls } from './SchemaControls.tsx';
import { useBundle } from './use-bundle.ts';
import { WhatIfPane } from './WhatIfPane.tsx';

const BLANK = schema();
const CAPTION =
  'How each field merges, and how it should. Markers that you try are laid over the source, which stays as you pasted it.';
const UNCHOSEN = { pick: 0, field: '', version: '', search: '' };

export function SchemaView(view: ViewProps<SchemaInputs>) {
  const { inputs, onChange } = view;
  const { source, markings, builtIn } = inputs;
  const subject = usePicked(inputs, ['source', 'pick', 'markings', 'version']);
  const { output: checked, late } = useTask('schema', 'check', subject);
  const tied = tiedTo(markings, checked?.id);
  const open = (change: Partial<SchemaInputs>) =>
    changeAs({ opens: true, keepsAll: !exampleOn(inputs) && markings.length > 0 }, () =>
      onChange({ ...UNCHOSEN, ...change }),
    );
  const file = useBundle((text) => open({ source: text, markings: [], builtIn: null }));
  const { dragging, handlers } = useFileDrop(file.open);
  const part = file.bundle?.parts.findIndex(({ text }) => text === source) ?? -1;
  const openPart = (text: string) =>
    changeAs({ opens: true }, () => onChange({ ...UNCHOSEN, source: text, markings: tied }));

  const kind = builtIn?.kind ?? checked?.documents.labels[checked.documents.picked];
  const fields = { name: 'Fields', weight: 2, pane: <FieldTree {...view} kind={kind} /> };
  const sourcePane = (
    <InputPane
      name="Source"
      hint="CRDs, or a provider’s schema"
      value={source}
      problem={checked?.problem}
      section={{ key: checked?.id, line: checked?.line, isFolded: false }}
      onChange={(text) => onChange({ source: text, markings: tied })}
      onFile={file.open}
      onPaste={({ previous }) =>
        onChange(exampleOn({ ...inputs, source: previous }) ? { ...UNCHOSEN, markings: [] } : { search: '' })
      }
      documents={
        checked && {
          ...checked.documents,
          onPick: (index) => onChange({ ...UNCHOSEN, pick: index, markings: tied }),
        }
      }
      placeholder="Paste or drop a CRD, a bundle of them, or the output of `terraform providers schema -json`."
    />
  );
  const provider = part >= 0 ? file.bundle : undefined;
  const whole = provider && !provider.totals ? { file: provider.file, markings: tied } : undefined;
  const below = [
    { name: 'Check', pane: <CheckPane {...view} checked={checked} late={late} provider={provider} /> },
    { name: 'What if', pane: <WhatIfPane {...view} /> },
    { name: 'Export', pane: <ExportPane subject={subject} whole={whole} /> },
  ];
  return (
    <div className={classes('view', dragging && 'drop-target')} {...handlers}>
      <ViewFrame
        {...view}
        examples={EXAMPLES}
        example={exampleOn(inputs)}
        blank={BLANK}
        caption={CAPTION}
        controls={<SchemaControls {...view} checked={checked} file={file} part={part} onPart={openPart} />}
      >
        <LinkedLines>
          <Workspace
            firstTab="Fields"
            rows={builtIn ? [[fields]] : [[{ name: 'Source', pane: sourcePane }, fields], below]}
          />
        </LinkedLines>
      </ViewFrame>
    </div>
  );
}
