import { BookOpen, Presentation } from 'lucide-react';
import { useState } from 'react';
import {
  OWN_LESSON,
  RECEIVED_LESSON,
  withCleanStart,
  withLessonFile,
  type LearnInputs,
} from '../../inputs/learn.ts';
import { changeAs } from '../../state/editing.ts';
import { progressIn } from '../../state/progress.ts';
import { Button } from '../../ui/Button.tsx';
import { readPaneFile } from '../../ui/InputPane.tsx';
import { Paragraph, Prose } from '../../ui/Prose.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge, Banner } from '../../ui/status.tsx';
import { OpenFileButton } from '../../ui/transfer.tsx';
import { useTask } from '../../ui/use-task.ts';
import { engine } from '../../worker/client.ts';
import { LessonLink } from './LessonLink.tsx';

export function Contents({
  inputs,
  onChange,
  problem: given,
}: ViewProps<LearnInputs> & { problem?: string }) {
  const all = useTask('learn', 'contents', null).output ?? [];
  const talk = all.find(({ id }) => id === 'talk');
  const [refusal, setRefusal] = useState<string>();
  const problem = refusal ?? given;
  const play = (lesson: string) => onChange({ lesson, step: 1, presenting: false });
  // What was changed in a rehearsal goes too. As with any change, text that it loses goes to Recent.
  const startTalk = (place: Partial<LearnInputs>) =>
    onChange(
      withCleanStart({ ...inputs, ...place, edits: inputs.edits.filter(({ lesson }) => lesson !== 'talk') }),
    );
  // A file takes the place of your lesson only once it is known to be one.
  async function openFile(source: string) {
    const opened = await engine.call('learn', 'open', { lesson: OWN_LESSON, source });
    if (!opened.lesson) return setRefusal(opened.problem);
    const message = inputs.source === '' ? undefined : 'This file is now your lesson.';
    changeAs({ opens: true, message }, () => onChange(withLessonFile(inputs, OWN_LESSON, source)));
  }
  return (
    <div className="scroll">
      <div className="page stack">
        <h2>
          From <code>kubectl apply</code> to predicting any patch
        </h2>
        <p className="muted">
          Each lesson drives the real views. Every result is computed as you watch, and you can edit any step.
        </p>
        {problem && (
          <Banner tone="error" role="alert">
            {problem}
          </Banner>
        )}
        <div className="row">
          {talk && (
            <LessonLink className="button primary" lesson="talk" presenting onChange={startTalk}>
              <Presentation aria-hidden />
              Present the {talk.minutes}-minute talk
            </LessonLink>
          )}
          <LessonLink className="button" lesson="reference" onChange={onChange}>
            <BookOpen aria-hidden />
            Directives and markers
          </LessonLink>
          <OpenFileButton onFile={(file) => readPaneFile(file, (text) => void openFile(text))}>
            Open a lesson file
          </OpenFileButton>
          {inputs.source !== '' && <Button onClick={() => play(OWN_LESSON)}>Your lesson</Button>}
          {inputs.received !== '' && (
            <Button onClick={() => play(RECEIVED_LESSON)}>The lesson you were sent</Button>
          )}
        </div>
        <ol className="cards lessons">
          {all
            .filter(({ id }) => id !== 'talk' && id !== 'reference')
            .map(({ id, title, summary, minutes, steps }, index) => {
              const reached = progressIn(id);
              return (
                <li key={id} className="card">
                  <h3>
                    <LessonLink
                      lesson={id}
                      step={reached > 0 && reached < steps ? reached : 1}
                      onChange={onChange}
                    >
                      {index + 1}. <Prose>{title}</Prose>
                    </LessonLink>
                  </h3>
                  <Paragraph className="muted spacer">{summary}</Paragraph>
                  <p className="row small">
                    <span className="muted">{minutes} minutes</span>
                    {reached > 0 &&
                      (reached >= steps ? (
                        <Badge tone="ok">Done</Badge>
                      ) : (
                        <Badge tone="info">
                          Step {reached} of {steps}
                        </Badge>
                      ))}
                  </p>
                </li>
              );
            })}
        </ol>
      </div>
    </div>
  );
}
