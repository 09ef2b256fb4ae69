/** One word for a POSIX shell, in which nothing is expanded. */
export const posixWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The same for PowerShell, which also takes typographic quotes for quotes. */
export const powerShellWord = (text: string): string =>
  /^[a-z][\w./-]*$|^--?[a-z][a-z-]*$/i.test(text) ? text : `'${text.replaceAll(/['‘’‚‛]/g, '$&$&')}'`;
