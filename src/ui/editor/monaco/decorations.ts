import type { LineSpan, Marks } from '../../../report/types.ts';
import { toInertMarkdown } from '../../../engine/internal.ts';
import { directiveHue, ownerCell } from '../mark-classes.ts';
import { monaco } from './setup.ts';

type Decoration = monaco.editor.IModelDeltaDecoration;

const stickiness = monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;

export function onLines({ line, endLine }: LineSpan, options: Decoration['options']): Decoration {
  return {
    range: new monaco.Range(line, 1, endLine, 1),
    options: { isWholeLine: true, stickiness, ...options },
  };
}

/** The marks within `window`. A large object has tens of thousands, too many to hand over on each keystroke. */
export function decorationsFor(marks: Marks, managers: readonly string[], window: LineSpan): Decoration[] {
  const near = ({ line, endLine }: LineSpan) => endLine >= window.line && line <= window.endLine;
  const directives = (marks.directives ?? [])
    .filter(({ range }) => near(range))
    .map(({ kind, range }) => ({
      range: new monaco.Range(range.line, range.column, range.endLine, range.endColumn),
      options: { stickiness, inlineClassName: `directive ${directiveHue(kind)}` },
    }));
  const lines = (marks.lines ?? []).filter(near).map((mark) =>
    onLines(
      mark,
      mark.kind === 'folded'
        ? { inlineClassName: 'text-folded' }
        : {
            className: `line-${mark.kind}`,
            marginClassName: `line-${mark.kind}`,
            linesDecorationsClassName: `sign sign-${mark.kind}`,
          },
    ),
  );
  const words = (marks.words ?? [])
    .filter(({ line }) => near({ line, endLine: line }))
    .map(({ kind, line, column, endColumn }) => ({
      range: new monaco.Range(line, column, line, endColumn),
      options: { stickiness, inlineClassName: `word-${kind}` },
    }));
  const owners = (marks.owners ?? []).filter(near).map((mark) => {
    const names = mark.owners.map((index) => `\`${managers[index]}\``).join(' and ');
    return onLines(mark, {
      glyphMarginClassName: ownerCell(mark.owners),
      glyphMarginHoverMessage: { value: toInertMarkdown(`Owned by ${names}`) },
    });
  });
  return [...directives, ...lines, ...words, ...owners];
}
