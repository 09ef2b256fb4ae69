import type { Completion } from '../../../report/types.ts';
import { toInertMarkdown } from '../../../engine/internal.ts';
import type { EditorProps } from '../props.ts';
import { monaco } from './setup.ts';

/** Monaco's providers are global; this leads from a model back to its editor's latest props. */
export const propsOfModel = new WeakMap<monaco.editor.ITextModel, () => EditorProps>();

const LANGUAGES = ['yaml', 'json'];

const positionIn = (model: monaco.editor.ITextModel, { lineNumber, column }: monaco.IPosition) => ({
  text: model.getValue(),
  line: lineNumber,
  column,
});

/** The same, in the one document of a stream that holds the position. */
function positionInDocument(model: monaco.editor.ITextModel, { lineNumber, column }: monaco.IPosition) {
  const isMarker = (line: number) => model.getLineContent(line).startsWith('---');
  let [first, last] = [lineNumber, lineNumber];
  while (first > 1 && !isMarker(first - 1)) first--;
  while (last < model.getLineCount() && !isMarker(last + 1)) last++;
  const text = model.getValueInRange(new monaco.Range(first, 1, last, model.getLineMaxColumn(last)));
  return { text, line: lineNumber - first + 1, column };
}

monaco.languages.registerHoverProvider(LANGUAGES, {
  async provideHover(model, position) {
    const props = propsOfModel.get(model)?.();
    const directives =
      props?.marks?.directives?.filter(({ range }) => range.line === position.lineNumber) ?? [];
    const under = directives.filter(
      ({ range }) => range.column <= position.column && position.column <= range.endColumn,
    );
    const sentences =
      directives.length > 0
        ? (under.length > 0 ? under : directives.slice(0, 3)).map(({ message }) => message)
        : await props?.describe?.(positionIn(model, position));
    return { contents: (sentences ?? []).map((sentence) => ({ value: toInertMarkdown(sentence) })) };
  },
});

/** What follows a completed YAML key, so that the value can be typed at once. */
function afterKey(shape: Completion['shape'], keyColumn: number): string {
  const indent = ' '.repeat(keyColumn + 1);
  return { scalar: ': ', object: `:\n${indent}`, list: `:\n${indent}- ` }[shape];
}

monaco.languages.registerCompletionItemProvider(LANGUAGES, {
  triggerCharacters: ['"'],
  async provideCompletionItems(model, position) {
    const line = model.getLineContent(position.lineNumber);
    const typed = /\w*$/.exec(line.slice(Math.max(0, position.column - 200), position.column - 1))?.[0] ?? '';
    const start = position.column - typed.length;
    const endsLine = model.getLanguageId() === 'yaml' && line.slice(position.column - 1).trim() === '';
    const completions = await propsOfModel.get(model)?.().complete?.(positionInDocument(model, position));
    return {
      suggestions: (completions ?? []).map(({ name, detail, shape }) => ({
        label: { label: name, description: detail },
        kind: monaco.languages.CompletionItemKind.Field,
        insertText: endsLine ? name + afterKey(shape, start) : name,
        insertTextRules: monaco.languages.CompletionItemInsertTextRule.KeepWhitespace,
        range: new monaco.Range(position.lineNumber, start, position.lineNumber, position.column),
      })),
    };
  },
});
