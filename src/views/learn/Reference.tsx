import { ChevronLeft } from 'lucide-react';
import type { LearnInputs } from '../../inputs/learn.ts';
import { Button } from '../../ui/Button.tsx';
import { StaticCode } from '../../ui/editor/StaticCode.tsx';
import { Paragraph, Prose } from '../../ui/Prose.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';
import { LessonLink } from './LessonLink.tsx';

export function Reference({ onChange }: ViewProps<LearnInputs>) {
  const entries = useTask('learn', 'reference', null).output ?? [];
  return (
    <div className="scroll">
      <div className="page stack">
        <div>
          <Button variant="quiet" icon={ChevronLeft} onClick={() => onChange({ lesson: '' })}>
            All lessons
          </Button>
        </div>
        <h2>Directives and markers</h2>
        <p className="muted">
          Directives are written in a strategic patch. Markers are written in a schema, and steer server-side
          apply.
        </p>
        <ul className="cards reference">
          {entries.map(({ title, text, patch, value, effect }, index) => (
            <li key={title} className="card">
              <h3>
                <Prose>{title}</Prose>
              </h3>
              <Paragraph>{text}</Paragraph>
              {patch?.text && (
                <div className="code" style={{ height: 20 * patch.text.split('\n').length }}>
                  <StaticCode name={title} gutter="diff" value={patch.text} marks={patch.marks} />
                </div>
              )}
              {value && <code className="excerpt wrap">{value}</code>}
              <Paragraph className="muted small spacer">{effect}</Paragraph>
              <LessonLink lesson="reference" step={index + 1} onChange={onChange}>
                Edit this example
              </LessonLink>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
