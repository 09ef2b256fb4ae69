import { useMemo } from 'react';
import { linkTo } from '../../state/link.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Select } from '../../ui/fields.tsx';
import { Paragraph } from '../../ui/Prose.tsx';
import { useRedacted } from '../../ui/redaction.tsx';
import { Banner } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { Snippet } from '../../ui/transfer.tsx';
import { useTask } from '../../ui/use-task.ts';
import type { TabProps } from './use-case.ts';

const MARKDOWN = 'markdown';

function Report({ inputs }: { inputs: PlaygroundInputs }) {
  const { scene, control } = useRedacted('playground', inputs);
  const request = useMemo(
    () => scene && { screen: scene.inputs, link: linkTo(scene), hidden: scene.hidden },
    [scene],
  );
  const { output, pending } = useTask('export', 'report', request, 'background');
  return (
    <>
      {control}
      {request && !pending && output && <Snippet text={output} label="Copy the report" />}
    </>
  );
}

export default function ExportTab({ screen, inputs, onChange }: TabProps) {
  const { output: forms = [], pending, late } = useTask('export', 'forms', screen, 'background');
  const picked = [...forms.map(({ id }) => id), MARKDOWN].find((id) => id === inputs.exportAs);
  const firstUsable = forms.find((each) => !('unavailable' in each))?.id;
  const chosen = picked ?? firstUsable ?? (forms.length > 0 ? MARKDOWN : undefined);
  const form = forms.find(({ id }) => id === chosen);
  const choices = [
    ...forms.map((each) => ({
      value: each.id,
      label: 'unavailable' in each ? `${each.label} (not for this case)` : each.label,
    })),
    { value: MARKDOWN, label: 'Markdown for a bug report' },
  ];
  return (
    <div className={classes('stack padded', late && 'stale')} aria-busy={pending}>
      {chosen && forms.length > 0 && (
        <Select
          label="Export as"
          choices={choices}
          value={chosen}
          onChange={(exportAs) => onChange({ exportAs })}
        />
      )}
      {chosen === MARKDOWN && <Report inputs={inputs} />}
      {form && 'unavailable' in form && <Banner tone="info">{form.unavailable}</Banner>}
      {form && 'text' in form && (
        <>
          <Paragraph className="muted">{form.note}</Paragraph>
          <Snippet text={form.text} label={`Copy as ${form.label}`} />
        </>
      )}
    </div>
  );
}
