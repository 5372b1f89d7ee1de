/** What a report puts in its folder. */
export const REPORT_ENTRIES = { page: 'report.html', figures: 'figures', tables: 'tables' } as const;
