import type { Entries } from '../export/destination.ts';

export const REPORT_NAMES = { page: 'report.html', figures: 'figures', tables: 'tables' } as const;

export const REPORT_ENTRIES: Entries = { names: Object.values(REPORT_NAMES), mark: /^report\.html$/ };
