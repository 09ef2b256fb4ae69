const spelt = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Control characters, and the marks by which a CI runner knows a command: `::` first on a line, and `##[` anywhere. */
const OBEYED = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Zl}\p{Zp}]|:(?=:)(?<=^[^\S\n]*:)|#(?=#\w{0,10}\[)/gmu;

/** Text that no terminal or CI runner obeys. What they would is spelt out, in a way that leaves JSON's values as they are. */
export const inert = (text: string): string => text.replace(OBEYED, spelt);

/** The same for what must stay on its line, such as a name. */
export const inertLine = (text: string): string => inert(text.replaceAll('\n', '\\n'));
