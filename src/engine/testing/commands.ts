import type { Json } from '../value/json.ts';

const PATCH = `{"data":{"a":"b"}}`;
const data = (a: string) => ({ data: { a } });

/** What follows `kubectl` in a command for the ConfigMap `demo`, with the shell that runs it and the patch that it sends. */
export const PATCH_COMMANDS: [shell: 'bash' | 'pwsh', rest: string, patch: Json][] = [
  ['bash', `patch cm demo -p '${PATCH}'; echo done`, data('b')],
  ['bash', `patch cm demo -p '${PATCH}' # it's -p '{}' no more`, data('b')],
  ['bash', `patch cm demo -p '${PATCH}'&&echo -p '{}'`, data('b')],
  ['bash', `patch cm demo -p '${PATCH}'\necho --type=json -p "[]"`, data('b')],
  ['bash', `\\\n  -n default \\\n  patch cm/demo --type=MERGE -p '${PATCH}'`, data('b')],
  ['bash', `patch cm demo -p '\ndata:\n  a: |\n    one \\\n    two'`, data('one \\\ntwo')],
  [
    'bash',
    `patch cm demo -p '\ndata:\n  a: |\n    cat <<EOF\n    x\n    EOF\n'`,
    data('cat <<EOF\nx\nEOF\n'),
  ],
  ['bash', String.raw`patch cm demo -p '{"data":{"a":"it'\''s; #1"}}'`, data("it's; #1")],
  ['bash', String.raw`patch cm demo -p "{\"data\":{\"a\":\"\$x \\\\ \"}}"`, data('$x \\ ')],
  ['bash', `patch cm demo --patch="$(cat <<'EOF'\ndata:\n  a: "b"\nEOF\n)"`, data('b')],
  ['pwsh', `patch cm demo -p '{"data":{"a":"it''s"}}'`, data("it's")],
  ['pwsh', `patch cm demo -p "{""data"":{""a"":""b""}}"`, data('b')],
  ['pwsh', 'patch cm demo `\n  -p "{`"data`":{`"a`":`"`$x \\\\`"}}"', data('$x \\')],
  ['pwsh', `patch cm demo -p @'\ndata:\n  a: b\n'@`, data('b')],
];
