import type { Path, SourceDocument } from '../engine/internal.ts';
import type { LineSpan } from './types.ts';

/** Leads from the lines of a pane to positions in its document, and back. */
export interface LineIndex {
  pathAt(line: number, column?: number): Path | undefined;
  spanOf(path: Path): LineSpan | undefined;
}

export function indexOfSource(source: SourceDocument): LineIndex {
  return {
    pathAt(line, column) {
      // In the indentation, the line's own field is meant and not the block around it.
      const [ofLine, atColumn] = [source.pathAt(line), source.pathAt(line, column)];
      return (atColumn?.length ?? 0) > (ofLine?.length ?? 0) ? atColumn : ofLine;
    },
    spanOf(path) {
      const range = source.rangeOf(path);
      if (!range) return undefined;
      const endsBeforeItsLine = range.endColumn === 1 && range.endLine > range.line;
      return { line: range.line, endLine: range.endLine - Number(endsBeforeItsLine) };
    },
  };
}

interface SpanNode extends LineSpan {
  children?: Map<string | number, SpanNode>;
}

function spanTree(linePaths: readonly (Path | undefined)[]): SpanNode {
  const root: SpanNode = { line: 1, endLine: linePaths.length };
  linePaths.forEach((path, index) => {
    const line = index + 1;
    let node = root;
    for (const step of path ?? []) {
      const children = (node.children ??= new Map());
      node = children.get(step) ?? { line, endLine: line };
      node.endLine = line;
      children.set(step, node);
    }
  });
  return root;
}

/** For a text that we wrote, where the path of each line is known. */
export function indexOfLines(linePaths: readonly (Path | undefined)[]): LineIndex {
  let root: SpanNode | undefined;
  return {
    pathAt: (line) => linePaths[line - 1],
    spanOf(path) {
      let node: SpanNode | undefined = (root ??= spanTree(linePaths));
      for (const step of path) node = node?.children?.get(step);
      return node && { line: node.line, endLine: node.endLine };
    },
  };
}
