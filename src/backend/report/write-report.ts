import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OnProgress } from '../../core/progress.ts';
import type { Exhibit } from '../../core/report/exhibit.ts';
import type { Report } from '../../core/report/report.ts';
import { valueTable } from '../../core/report/tables.ts';
import { csvTable } from '../export/csv-table.ts';
import { FileNames } from '../export/file-names.ts';
import { REPORT_NAMES } from './entries.ts';
import { type Drawn, reportPage } from './page.ts';
import { pngOf } from './png.ts';

/** The page, and beside it each of its pictures as PNG and each table as CSV. */
export async function writeReport(folder: string, report: Report, onProgress: OnProgress): Promise<void> {
  const [figures, tables] = [join(folder, REPORT_NAMES.figures), join(folder, REPORT_NAMES.tables)];
  for (const path of [figures, tables]) mkdirSync(path, { recursive: true });
  const exhibits = report.sections.flatMap((section) => section.exhibits);
  const names = new FileNames();
  const drawn = new Map<Exhibit, Drawn>();
  for (const exhibit of exhibits) {
    onProgress({ stage: 'Drawing the figures', fraction: drawn.size / exhibits.length });
    // A file that travels without the page must still say what it is.
    const stem = names.claim(`${report.simulated ? 'simulated-' : ''}${exhibit.name.replaceAll(' ', '-')}`);
    const title = `${exhibit.picture.title}${report.simulated ? ' (simulated)' : ''}`;
    const png = await pngOf({ ...exhibit.picture, title });
    const { header, rows } = valueTable(exhibit);
    writeFileSync(join(figures, `${stem}.png`), png);
    writeFileSync(join(tables, `${stem}.csv`), csvTable(header, rows));
    drawn.set(exhibit, { stem, png });
  }
  writeFileSync(join(folder, REPORT_NAMES.page), reportPage(report, drawn));
}
