import { Check, X } from 'lucide-react';
import { Button } from '../../ui/Button.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { classes } from '../../ui/text.ts';
import type { LessonStep } from '../../course/format.ts';

/** `given` is absent before the reveal, and empty if the learner skipped to it. */
export function Question({
  ask,
  choices,
  answer,
  because,
  given,
  onAnswer,
}: NonNullable<LessonStep['question']> & { given?: string; onAnswer: (choice: string) => void }) {
  const isRevealed = given !== undefined;
  return (
    <div className="stack question" role="group" aria-label="Question">
      <p>
        <strong>
          <Prose>{ask}</Prose>
        </strong>
      </p>
      <div className="choices">
        {choices.map((choice, index) => {
          const tone = isRevealed && (choice === answer ? 'ok' : choice === given && 'error');
          return (
            <Button
              key={choice}
              className={classes(tone && `marked tone-${tone}`)}
              icon={tone ? (tone === 'ok' ? Check : X) : undefined}
              aria-disabled={isRevealed}
              onClick={() => isRevealed || onAnswer(choice)}
            >
              {!tone && <kbd aria-hidden>{index + 1}</kbd>}
              <span>
                <Prose>{choice}</Prose>
              </span>
            </Button>
          );
        })}
      </div>
      <p role="status">
        {isRevealed && (
          <>
            {given !== '' && <strong>{given === answer ? 'Right. ' : 'Not quite. '}</strong>}
            <Prose>{because}</Prose>
          </>
        )}
      </p>
    </div>
  );
}
