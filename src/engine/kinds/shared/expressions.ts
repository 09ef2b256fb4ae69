import type { Field } from '../../validation/field.ts';
import type { Write } from '../../validation/write.ts';

/** CEL in a built-in kind is compiled against types that the model does not have, so a new expression is only reported. */
export function checkExpression({ old, unchecked }: Write, expression: Field, missing?: string): void {
  if (!expression.text.trim()) expression.required(missing);
  else if (!old || expression.old !== expression.value)
    unchecked.push({ reason: 'Whether this CEL expression compiles.', address: expression.address });
}
