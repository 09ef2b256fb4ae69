/** The blocks that can be folded. kubectl writes a list at its key's own indentation, and it still belongs to the key. */
export function yamlBlocks(lines: readonly string[]): { start: number; end: number }[] {
  const blocks: { start: number; end: number }[] = [];
  const open: { start: number; depth: number }[] = [];
  let end = 0;
  const closeTo = (depth: number) => {
    const outer = open.findLastIndex((block) => block.depth < depth);
    for (const { start } of open.splice(outer + 1)) if (end > start) blocks.push({ start, end });
  };
  lines.forEach((text, index) => {
    const indent = text.search(/\S/);
    if (indent < 0 || text[indent] === '#') return;
    const depth = indent + Number(/^-(?: |$)/.test(text.slice(indent, indent + 2)));
    closeTo(depth);
    end = index + 1;
    open.push({ start: end, depth });
  });
  closeTo(0);
  return blocks;
}
