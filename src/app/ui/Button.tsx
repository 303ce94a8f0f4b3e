import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './controls.css';

interface Props extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  readonly label?: string;
  readonly tone?: 'plain' | 'primary' | 'quiet';
}

export function Button({
  icon: Icon,
  label,
  tone = 'plain',
  className = '',
  children,
  ...rest
}: Props): ReactNode {
  const shape = children === undefined ? 'icon-only' : '';
  return (
    <button
      type="button"
      className={`button ${tone} ${shape} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}
