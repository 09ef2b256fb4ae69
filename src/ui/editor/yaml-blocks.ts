/** The blocks that can be folded. kubectl writes a list at its key's own indentation, and it still belongs to the key. */
export function yamlBlocks(lines: readonly string[]): { start: number; end: number }[] {
  const blocks: { start: number; end: number }[] = [];
  const open: { start: number; depth: number }[] = [];
  let end = 0;
  const closeTo = (depth: number) => {
    for (let block = open.at(-1); block && block.depth >= depth; block = open.at(-1)) {
      open.pop();
      if (end > block.start) blocks.push({ start: block.start, end });
    }
  };
  lines.forEach((text, index) => {
    const indent = text.search(/\S/);
    if (indent < 0 || text[indent] === '#') return;
    const depth = indent + Number(text[indent] === '-' && (text[indent + 1] ?? ' ') === ' ');
    closeTo(depth);
    end = index + 1;
    open.push({ start: end, depth });
  });
  closeTo(0);
  return blocks;
}
