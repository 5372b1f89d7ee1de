import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './button.module.css';

interface Look {
  variant?: 'plain' | 'primary' | 'danger' | 'quiet';
  size?: 'small' | 'normal' | 'large';
  icon?: LucideIcon;
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** The key that does the same, shown on the button. */
  shortcut?: string;
}

export function Button({
  variant,
  size,
  icon: Icon,
  shortcut,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-variant={variant}
      data-size={size}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function IconButton({
  label,
  variant = 'quiet',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button aria-label={label} title={label} variant={variant} data-square {...rest} />;
}

export function LinkButton({
  variant,
  size,
  icon: Icon,
  children,
  ...rest
}: Look & ComponentProps<'a'>): ReactElement {
  return (
    <a className={styles.button} data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </a>
  );
}
