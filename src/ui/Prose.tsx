import { Fragment } from 'react';
import { splitCode } from '../engine/internal.ts';

/** A long path wraps before a key in brackets, so that the full stop after it is not left on a line of its own. */
const PATH_BREAKS = /(?<=\w)(?=\[)/;

/** A browser would wrap a command between a flag's dashes and its name. */
export function WholeFlags({ children }: { children: string }) {
  return children.split(/(?<=^|\s)(--?\w)/).map((piece, index) =>
    index % 2 ? (
      <span key={index} className="unbroken">
        {piece}
      </span>
    ) : (
      piece
    ),
  );
}

/** A sentence with its `backticks` set as code. Nothing else in it is markup. */
export function Prose({ children }: { children: string }) {
  return splitCode(children).map((part, index) =>
    index % 2 ? (
      <code key={index} className="inline-code">
        {part.split(PATH_BREAKS).map((piece, at) => (
          <Fragment key={at}>
            {at > 0 && <wbr />}
            <WholeFlags>{piece}</WholeFlags>
          </Fragment>
        ))}
      </code>
    ) : (
      part
    ),
  );
}

/** A paragraph of such sentences, or nothing if there are none. */
export function Paragraph({ children, ...rest }: { children?: string; className?: string; id?: string }) {
  return (
    children && (
      <p {...rest}>
        <Prose>{children}</Prose>
      </p>
    )
  );
}
