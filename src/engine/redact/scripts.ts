import { DATA_IN_TEXT } from './signs.ts';

const LITERAL = /(?<=--from-literal[= ]["']?[\w.-]{1,253}=)(?:"[^"]*"|'[^']*'|[^\s"']+)/g;
const VARIABLE = /^["']?\$[({A-Za-z_]/;
const END_OF_HEREDOC = /\n[ \t]*(?:EOF|END|EOT|EOS)\b/;

/**
 * A script, a template or a log that is about a Secret, without the values that it spells out. As it is no document,
 * they are taken to run from `data` to the end of the heredoc, or else of the text.
 */
export function withoutScriptedValues(text: string, hide: (values: string) => string): string {
  let rest = text.replaceAll(LITERAL, (value) =>
    VARIABLE.test(value) ? value : hide(value.replace(/^(["'])([^]*)\1$/, '$2')),
  );
  let written = '';
  for (let found = DATA_IN_TEXT.exec(rest); found; found = DATA_IN_TEXT.exec(rest)) {
    const start = found.index + found[0].length;
    const length = rest.slice(start).search(END_OF_HEREDOC);
    const end = length < 0 ? rest.length : start + length;
    written += `${rest.slice(0, start)} ${hide(rest.slice(start, end))}`;
    rest = rest.slice(end);
  }
  return written + rest;
}
