import { use } from 'react';
import type { DirectiveMark } from '../../report/types.ts';
import { StageContext } from '../stage.ts';
import { directiveHue } from './mark-classes.ts';
import { editorMetrics, type EditorProps } from './props.ts';

const SCREENFUL = 80;
const WIDEST = 300;

function Line({ text, directive }: { text: string; directive?: DirectiveMark }) {
  const [, indent = '', key = ''] = /^([\s-]*)(\S+(?=:(?: |$)))?/.exec(text) ?? [];
  const start = directive ? directive.range.column - 1 : indent.length;
  const end = directive ? directive.range.endColumn - 1 : start + key.length;
  return (
    <span>
      {text.slice(0, start)}
      <span className={directive ? `directive ${directiveHue(directive.kind)}` : 'key'}>
        {text.slice(start, end)}
      </span>
      {text.slice(end, WIDEST)}
    </span>
  );
}

/** Stands in for Monaco while that loads, so that the first patch can be read at once. */
export function StaticCode(props: EditorProps) {
  const { fontSize, lineHeight, ownersWidth, numbersWidth, signsWidth } = editorMetrics(
    props,
    use(StageContext).fontSize,
  );
  return (
    <div className="static-code" style={{ fontSize, lineHeight: `${lineHeight}px` }}>
      {props.value.split('\n', SCREENFUL).map((text, index) => {
        const line = index + 1;
        const kind = props.marks?.lines?.find((mark) => mark.line <= line && line <= mark.endLine)?.kind;
        return (
          <div key={line} className={kind && `line-${kind}`}>
            <span className="gutter" style={{ width: ownersWidth + numbersWidth }} aria-hidden>
              {numbersWidth > 0 && line}
            </span>
            <span className={`gutter sign sign-${kind}`} style={{ width: signsWidth }} />
            <Line text={text} directive={props.marks?.directives?.find(({ range }) => range.line === line)} />
          </div>
        );
      })}
    </div>
  );
}
