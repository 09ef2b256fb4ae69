import type { Stage } from '../../stage.ts';
import { formatOf } from '../../text.ts';
import { editorMetrics, wraps, type EditorProps } from '../props.ts';
import { yamlBlocks } from '../yaml-blocks.ts';
import { monaco } from './setup.ts';

monaco.languages.registerFoldingRangeProvider('yaml', {
  provideFoldingRanges: (model) => yamlBlocks(model.getLinesContent()),
});

export type Editor = monaco.editor.IStandaloneCodeEditor;

const FIXED_OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  editContext: false,
  fixedOverflowWidgets: true,
  fontFamily: '"JetBrains Mono", ui-monospace, Menlo, Consolas, monospace',
  padding: { top: 8, bottom: 8 },
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 9, horizontalScrollbarSize: 9, alwaysConsumeMouseWheel: false },
  renderLineHighlight: 'none',
  renderFinalNewline: 'on',
  renderValidationDecorations: 'on',
  guides: { indentation: false },
  // Otherwise each key searches a long text for the brackets around it.
  matchBrackets: 'near',
  lineNumbersMinChars: 4,
  // A text's language follows what is typed, and a bracket closed in one is not typed over in the next.
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
  tabSize: 2,
  detectIndentation: false,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: 'on', strings: 'on', comments: 'off' },
  suggest: { showIcons: false, showWords: false },
  hover: { delay: 350 },
  contextmenu: false,
};

export const languageOf = ({ language, value }: EditorProps) => language ?? formatOf(value);

export function changingOptions(props: EditorProps, stage: Stage): monaco.editor.IEditorOptions {
  const { fontSize, lineHeight, signsWidth } = editorMetrics(props, stage.fontSize);
  const { gutter = 'source' } = props;
  const FOLDING_WIDTH = 16;
  return {
    ariaLabel: `${props.name} editor`,
    readOnly: !props.onChange,
    domReadOnly: !props.onChange,
    fontSize,
    lineHeight,
    wordWrap: wraps(props) || stage.directed ? 'on' : 'off',
    wrappingIndent: props.language === 'plaintext' ? 'same' : 'indent',
    glyphMargin: props.managers !== undefined,
    lineNumbers: gutter === 'diff' ? 'off' : 'on',
    folding: gutter === 'source',
    lineDecorationsWidth: gutter === 'source' ? signsWidth - FOLDING_WIDTH : signsWidth,
  };
}

/** Tab indents; after Escape it leaves the editor, so that the keyboard is never trapped. */
function letEscapeFreeTab(editor: Editor): void {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Escape) editor.updateOptions({ tabFocusMode: true });
  });
  // Someone tabbing through the page passes through too, until they edit or click here.
  editor.updateOptions({ tabFocusMode: true });
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: true }));
  const capture = () =>
    editor.updateOptions({ tabFocusMode: editor.getOption(monaco.editor.EditorOption.readOnly) });
  editor.onMouseUp(capture);
  editor.onDidChangeCursorPosition(({ source }) => source === 'keyboard' && capture());
}

/** A finger cannot hover, so a tap shows what a hover would. */
function showHoverOnTap(editor: Editor, host: HTMLElement): void {
  const TAP_SETTLES_MS = 150;
  host.addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType !== 'touch') return;
    const top = editor.getScrollTop();
    setTimeout(() => {
      if (!editor.hasTextFocus() || editor.getScrollTop() !== top) return;
      editor.trigger('tap', 'editor.action.showHover', { focus: 'noAutoFocus' });
    }, TAP_SETTLES_MS);
  });
}

export function createEditor(host: HTMLElement, props: EditorProps, stage: Stage): Editor {
  const editor = monaco.editor.create(host, {
    ...FIXED_OPTIONS,
    ...changingOptions(props, stage),
    value: props.value,
    language: languageOf(props),
  });
  letEscapeFreeTab(editor);
  showHoverOnTap(editor, host);
  return editor;
}

/** The owners' gutter says what managedFields says, so its many lines start folded. */
export function foldManagedFields(editor: Editor): void {
  const model = editor.getModel();
  const found =
    model?.findMatches(String.raw`^\s*"?managedFields"?:\s*\[?\s*$`, false, true, true, null, false) ?? [];
  const selectionLines = found.map(({ range }) => range.startLineNumber - 1);
  if (selectionLines.length > 0) editor.trigger('fold', 'editor.fold', { selectionLines, levels: 1 });
}
