import { splitCode } from '../engine/internal.ts';

/** A sentence with its `backticks` set as code. Nothing else in it is markup. */
export function Prose({ children }: { children: string }) {
  return splitCode(children).map((part, index) =>
    index % 2 ? (
      <code key={index} className="inline-code">
        {part}
      </code>
    ) : (
      part
    ),
  );
}
