import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './overlays.module.css';

/** `trigger` is the button that opens it. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.menu} align="start" sideOffset={4} collisionPadding={8}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem({
  icon: Icon,
  ...rest
}: DropdownMenu.DropdownMenuItemProps & { icon: LucideIcon }): ReactElement {
  return (
    <DropdownMenu.Item {...rest}>
      <Icon aria-hidden />
      <span className="truncated">{rest.children}</span>
    </DropdownMenu.Item>
  );
}

export const MenuSeparator = DropdownMenu.Separator;
