import { Fragment } from 'react';

/** A long path wraps between its steps. */
export const breakable = (path: string) =>
  path.split(/(?=[.[])/).map((step, index) => (
    <Fragment key={index}>
      <wbr />
      {step}
    </Fragment>
  ));
