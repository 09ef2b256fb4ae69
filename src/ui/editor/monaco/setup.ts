// None of these features uses Monaco's own worker, so its 99 kB are not built. One that did would need it.
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/folding/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/features/suggest/register';
import 'monaco-editor/features/wordOperations/register';
import 'monaco-editor/languages/definitions/go/register';
import 'monaco-editor/languages/definitions/yaml/register';
import { useTheme, type Theme } from '../../../state/theme.ts';
import { NO_BLOCK, yamlTokens } from '../yaml-tokens.ts';

class YamlState implements monaco.languages.IState {
  readonly block: number;

  constructor(block: number) {
    this.block = block;
  }

  clone(): YamlState {
    return this;
  }

  equals({ block }: YamlState): boolean {
    return block === this.block;
  }
}

// Monaco's own JSON support is a whole language service; colouring is all that is needed, and JSON is YAML.
monaco.languages.register({ id: 'json' });
for (const language of ['yaml', 'json'])
  monaco.languages.setTokensProvider(language, {
    getInitialState: () => new YamlState(NO_BLOCK),
    tokenize(line: string, state: YamlState) {
      const { tokens, block } = yamlTokens(line, state.block);
      return { tokens, endState: block === state.block ? state : new YamlState(block) };
    },
  });

/** Monaco takes literal colours only, so its theme is rebuilt from the page's tokens. */
function adoptTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  // The build shortens #ffffff to #fff, which Monaco refuses.
  const token = (name: string) =>
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  const text = token('text');
  const plain = ['', 'string', 'number', 'number.hex', 'keyword', 'delimiter', 'operators'];
  monaco.editor.defineTheme('patchbay', {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      ...plain.map((name) => ({ token: name, foreground: text })),
      { token: 'type', foreground: token('code-key') },
      { token: 'keyword.go', foreground: token('code-key') },
      { token: 'comment', foreground: token('muted'), fontStyle: 'italic' },
    ],
    colors: {
      'editor.background': token('surface'),
      'editor.foreground': text,
      'editor.selectionBackground': `${token('accent')}40`,
      'editor.inactiveSelectionBackground': `${token('accent')}20`,
      'editor.foldBackground': `${text}0c`,
      'editorLineNumber.foreground': token('muted'),
      'editorLineNumber.activeForeground': token('muted'),
      'editorIndentGuide.background1': token('border'),
      'editorWidget.background': token('raised'),
      'editorWidget.border': token('border-strong'),
      'editorError.foreground': token('removed'),
      'editorSuggestWidget.selectedBackground': token('hover'),
      'editorSuggestWidget.selectedForeground': text,
      'editorSuggestWidget.focusHighlightForeground': token('accent'),
      // The option that turns coloured brackets off does not reach a model that an editor makes.
      ...Object.fromEntries(
        [1, 2, 3, 4, 5, 6].map((level) => [`editorBracketHighlight.foreground${level}`, token('muted')]),
      ),
      'scrollbar.shadow': '#00000000',
    },
  });
  monaco.editor.setTheme('patchbay');
}

adoptTheme(useTheme.getState());
useTheme.subscribe(adoptTheme);
void document.fonts.load('1em "JetBrains Mono"').then(() => monaco.editor.remeasureFonts());

export { monaco };
