import { ChevronLeft, ChevronRight, Presentation, RotateCcw, X } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import { isAt, withCleanStart, type LearnInputs } from '../../inputs/learn.ts';
import { changeAs } from '../../state/editing.ts';
import { recordProgress } from '../../state/progress.ts';
import { Button } from '../../ui/Button.tsx';
import { Paragraph, Prose } from '../../ui/Prose.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { classes } from '../../ui/text.ts';
import type { Lesson } from '../../course/format.ts';
import { Driven } from './Driven.tsx';
import { Flaws } from './Flaws.tsx';
import { Question } from './Question.tsx';
import { usePresenterKeys } from './use-presenter-keys.ts';
import { useStage } from './use-stage.ts';

export function Player({ inputs, onChange, lesson }: ViewProps<LearnInputs> & { lesson: Lesson }) {
  const { lesson: id, edits, answers, presenting } = inputs;
  const at = Math.min(Math.max(inputs.step, 1), lesson.steps.length);
  const step = lesson.steps[at - 1];
  const place = { lesson: id, step: at };
  const isHere = isAt(place);
  const given = answers.find(isHere)?.choice;
  const isAsking = step?.question !== undefined && given === undefined;
  const isLast = at === lesson.steps.length;
  const edited = edits.find(isHere)?.scene;
  const scene = edited ?? step?.scene;
  const stage = useStage(step, scene, { isAsking, presenting });
  // Reaching the last step finishes a lesson, so that counts only once its question is answered.
  const reached = at - Number(isLast && isAsking);
  useEffect(() => recordProgress(id, reached), [id, reached]);

  const otherAnswers = answers.filter((other) => !isHere(other));
  const answer = (choice = '') => onChange({ answers: [...otherAnswers, { ...place, choice }] });
  const close = () => onChange({ lesson: id === 'reference' ? id : '', step: 0, presenting: false });
  const next = () => (isAsking ? answer('') : !isLast && onChange({ step: at + 1 }));
  const back = () => at > 1 && onChange({ step: at - 1 });
  const reset = () =>
    changeAs({ opens: true, message: 'The step was reset.' }, () =>
      onChange({ answers: otherAnswers, edits: edits.filter((edit) => !isHere(edit)) }),
    );
  usePresenterKeys(presenting, {
    next,
    back,
    leave: () => onChange({ presenting: false }),
    choose(index) {
      const choice = step?.question?.choices[index];
      if (isAsking && choice) answer(choice);
    },
  });
  if (!step || !scene) return null;

  return (
    <div className={classes('player', presenting && 'presenting')}>
      <section className="pane script" aria-label="Lesson">
        <div className="pane-header">
          <Button
            icon={presenting ? X : ChevronLeft}
            label={
              presenting ? 'Stop presenting' : id === 'reference' ? 'The whole reference' : 'All lessons'
            }
            onClick={presenting ? () => onChange({ presenting: false }) : close}
          />
          <span className="pane-hint">{lesson.minutes} minutes</span>
          <Button icon={RotateCcw} label="Reset this step" onClick={reset} />
          {!presenting && (
            <Button
              icon={Presentation}
              onClick={() => onChange(withCleanStart({ ...inputs, presenting: true }))}
            >
              Present
            </Button>
          )}
        </div>
        <Flaws flaws={lesson.flaws} />
        <div key={at} className="scroll stack script-text" tabIndex={0}>
          {!presenting && <p className="muted small">{lesson.title.replaceAll('`', '')}</p>}
          <h2>
            <Prose>{step.title}</Prose>
          </h2>
          {step.text
            .trim()
            .split(/\n\s*\n/)
            .map((paragraph, index) => (
              <Paragraph key={index}>{paragraph}</Paragraph>
            ))}
          {step.question && <Question {...step.question} given={given} onAnswer={answer} />}
          {edited && (
            <p className="muted small">
              You changed this step, so its text may no longer fit. Reset brings it back.
            </p>
          )}
        </div>
        <div className="row script-controls">
          <Button icon={ChevronLeft} label="Back" disabled={at === 1} onClick={back} />
          <span className="spacer muted" role="status">
            {at} of {lesson.steps.length}
          </span>
          {isLast && !isAsking ? (
            <Button variant="primary" onClick={close}>
              Finish
            </Button>
          ) : (
            <Button variant="primary" onClick={next}>
              {isAsking ? 'Reveal' : 'Next'}
              <ChevronRight aria-hidden />
            </Button>
          )}
        </div>
      </section>
      <StageContext value={stage}>
        <Suspense>
          <Driven
            key={at}
            view={scene.view}
            inputs={scene.inputs}
            place={place}
            written={step.scene}
            onChange={onChange}
          />
        </Suspense>
      </StageContext>
    </div>
  );
}
