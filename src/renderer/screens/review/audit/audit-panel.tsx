import type { ReactNode } from 'react';

export function AuditPanel(): ReactNode {
  return 'Not built yet';
}
