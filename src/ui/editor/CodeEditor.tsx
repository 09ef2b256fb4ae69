import { createElement, use } from 'react';
import { Prose } from '../Prose.tsx';
import { StageContext, useIsNarrow } from '../stage.ts';
import { classes } from '../text.ts';
import { unlessEvidence } from '../../state/evidence.ts';
import { deferred } from '../deferred.ts';
import { editorMetrics, isHuge, wraps, type EditorProps, type Paste } from './props.ts';
import { StaticCode } from './StaticCode.tsx';

const useMonaco = deferred(() => import('./monaco/MonacoEditor.tsx'));

const TALLEST = 40;
const PHONE_COLUMNS = 38;

const rowsOnPhone = (props: EditorProps) =>
  props.value
    .split('\n', TALLEST)
    .reduce((rows, { length }) => rows + (wraps(props) ? Math.ceil(length / PHONE_COLUMNS) || 1 : 1), 0);

export function CodeEditor(props: EditorProps) {
  const Editor = useMonaco()?.MonacoEditor ?? StaticCode;
  const { lineHeight, ownersWidth, numbersWidth, signsWidth } = editorMetrics(
    props,
    use(StageContext).fontSize,
  );
  // On a phone the page scrolls, and each editor is as tall as its text, up to most of the screen.
  const fittingHeight = useIsNarrow()
    ? `clamp(8rem, ${(rowsOnPhone(props) + 2) * lineHeight}px, 65svh)`
    : undefined;
  const onPaste = (paste: Paste) => {
    const asItIs = () => props.onPaste?.(paste);
    if (props.language === 'go') return asItIs();
    return unlessEvidence({ text: paste.pasted, isInPane: paste.text !== paste.previous }, asItIs);
  };
  return (
    <div className={classes('code', props.stale && 'stale')} style={{ flexBasis: fittingHeight }}>
      {createElement(Editor, { ...props, onPaste, key: String(isHuge(props.value)) })}
      {props.value === '' && props.placeholder && (
        <p className="code-placeholder" style={{ left: ownersWidth + numbersWidth + signsWidth + 4 }}>
          <Prose>{props.placeholder}</Prose>
        </p>
      )}
    </div>
  );
}
