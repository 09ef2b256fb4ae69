import { createElement, use } from 'react';
import { Prose } from '../Prose.tsx';
import { StageContext } from '../stage.ts';
import { classes } from '../text.ts';
import { deferred } from '../deferred.ts';
import { editorMetrics, type EditorProps } from './props.ts';
import { StaticCode } from './StaticCode.tsx';

const useMonaco = deferred(() => import('./monaco/MonacoEditor.tsx'));

export function CodeEditor(props: EditorProps) {
  const Editor = useMonaco()?.MonacoEditor ?? StaticCode;
  const { ownersWidth, numbersWidth, signsWidth } = editorMetrics(props, use(StageContext).large);
  return (
    <div className={classes('code', props.stale && 'stale')}>
      {createElement(Editor, props)}
      {props.value === '' && props.placeholder && (
        <p className="code-placeholder" style={{ left: ownersWidth + numbersWidth + signsWidth + 4 }}>
          <Prose>{props.placeholder}</Prose>
        </p>
      )}
    </div>
  );
}
