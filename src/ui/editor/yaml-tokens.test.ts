import { expect, test } from 'vitest';
import { NO_BLOCK, yamlTokens } from './yaml-tokens.ts';

function coloured(text) {
  let state = NO_BLOCK;
  return text.split('\n').flatMap((line) => {
    const { tokens, block } = yamlTokens(line, state);
    state = block;
    return tokens.flatMap(({ startIndex, scopes }, at) =>
      scopes ? line.slice(startIndex, tokens[at + 1]?.startIndex) : [],
    );
  });
}

test.each([
  ['name: web # the front', ['name', '# the front']],
  ['  - - image: shop/web:2', ['image']],
  ['- http://example.com/#top', []],
  ['"a: b": "c # d"', ['"a: b"']],
  ['k:{"name":"app"}: {}', ['k:{"name":"app"}']],
  ['# a: b\n---\n- a # b: c', ['# a: b', '# b: c']],
  ['spec: {replicas: 2, "a": "b, c: d"} # e', ['spec', 'replicas', '"a"', '# e']],
  ['- run: |-\n    a: b # c\n\n    d: e\n  next: f', ['run', 'next']],
  ['{"a":[1,{"b":"c"}],\n  "d":"#e"}', ['"a"', '"b"', '"d"']],
  ['- >\n  a: b\n- c: d', ['c']],
])('in %j, the keys and comments are %j', (text, expected) => expect(coloured(text)).toEqual(expected));
