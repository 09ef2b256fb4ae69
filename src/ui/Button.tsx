import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { classes } from './text.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet';
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button({ variant, icon: Icon, label, className, children, ...rest }: ButtonProps) {
  const iconOnly = children === undefined;
  return (
    <button
      type="button"
      className={classes('button', variant ?? (iconOnly && 'quiet'), iconOnly && 'icon-only', className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
