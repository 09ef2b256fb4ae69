import type { MouseEvent, ReactNode } from 'react';
import { lessonFragment, type LearnInputs } from '../../inputs/learn.ts';
import type { ViewProps } from '../../ui/stage.ts';

interface LessonLinkProps extends Pick<ViewProps<LearnInputs>, 'onChange'> {
  lesson: string;
  step?: number;
  presenting?: boolean;
  className?: string;
  children: ReactNode;
}

/** A link that does not go by way of the address, which an embedded copy does not follow. */
export function LessonLink({
  lesson,
  step = 0,
  presenting = false,
  onChange,
  className,
  children,
}: LessonLinkProps) {
  const place = { lesson, step, presenting };
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onChange(place);
  }
  return (
    <a href={lessonFragment(place)} onClick={follow} className={className}>
      {children}
    </a>
  );
}
