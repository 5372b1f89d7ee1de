import { type ReactNode, createElement as tag } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Exhibit, Section } from '../../core/report/exhibit.ts';
import { PAPER } from '../../core/report/published.ts';
import type { Report } from '../../core/report/report.ts';
import { readingTable } from '../../core/report/tables.ts';
import { APP_VERSION } from '../version.ts';
import { REPORT_NAMES } from './entries.ts';
import { PAGE_STYLE } from './page-style.ts';

export interface Drawn {
  /** The name of its files, less their extensions. */
  stem: string;
  png: Buffer;
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** One file that needs no other, and runs no script. React keeps typed text as text. */
export function reportPage(report: Report, drawn: ReadonlyMap<Exhibit, Drawn>): string {
  const title = `Walking direction from Wi-Fi${report.simulated ? ': simulated data' : ''}`;
  const head = tag(
    'head',
    null,
    tag('meta', { charSet: 'utf-8' }),
    tag('meta', { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    tag('meta', { name: 'viewport', content: 'width=device-width' }),
    tag('title', null, title),
    tag('style', null, PAGE_STYLE),
  );
  const main = tag(
    'main',
    null,
    heading(title, report),
    ...report.sections.map((section, index) => sectionOf(section, index, drawn)),
    tag('h2', null, 'Settings'),
    tag('p', null, 'The same walks with these settings give the same figures.'),
    tag(
      'details',
      null,
      tag('summary', null, 'Seeds, signal steps and models'),
      tag('pre', null, JSON.stringify(report.settings, null, 2)),
    ),
  );
  return `<!doctype html>${renderToStaticMarkup(tag('html', { lang: 'en' }, head, tag('body', null, main)))}`;
}

function heading(title: string, { summary, simulated, omissions, sections }: Report): ReactNode {
  const warning =
    'These walks were simulated or replayed. No figure here says how well real ones would be told apart.';
  return tag(
    'header',
    null,
    tag('h1', null, title),
    tag(
      'p',
      null,
      `${summary}. Made by Walkwave ${APP_VERSION}, with the experiments of ${PAPER}. They hold for one person at a time, walking in straight lines.`,
    ),
    notice([...(simulated ? [warning] : []), ...omissions]),
    tag(
      'nav',
      null,
      ...sections.map((section, index) => tag('a', { href: `#section-${index}` }, section.title)),
    ),
  );
}

function sectionOf(
  { title, introduction, limits, exhibits }: Section,
  index: number,
  drawn: ReadonlyMap<Exhibit, Drawn>,
): ReactNode {
  return tag(
    'section',
    { id: `section-${index}` },
    tag('h2', null, title),
    tag('p', null, introduction),
    notice(limits),
    tag(
      'div',
      { className: 'exhibits' },
      ...exhibits.map((exhibit) => figureOf(exhibit, drawn.get(exhibit)!)),
    ),
  );
}

function figureOf(exhibit: Exhibit, { stem, png }: Drawn): ReactNode {
  const { picture, caption, long } = exhibit;
  const files = `${REPORT_NAMES.figures}/${stem}.png · ${REPORT_NAMES.tables}/${stem}.csv`;
  return tag(
    'figure',
    null,
    tag('img', { alt: picture.title, src: `data:image/png;base64,${png.toString('base64')}` }),
    !long && tableOf(exhibit),
    tag('figcaption', null, caption, tag('code', null, files)),
  );
}

function tableOf(exhibit: Exhibit): ReactNode {
  const { header, rows } = readingTable(exhibit);
  const body = rows.map((cells) =>
    tag(
      'tr',
      null,
      ...cells.map(([value, spread], column) =>
        tag(column === 0 ? 'th' : 'td', null, value, spread && tag('small', null, spread)),
      ),
    ),
  );
  return tag(
    'table',
    null,
    tag('thead', null, tag('tr', null, ...header.map((name) => tag('th', null, name)))),
    tag('tbody', null, ...body),
  );
}

function notice(lines: readonly string[]): ReactNode {
  return (
    lines.length > 0 && tag('div', { className: 'notice' }, ...lines.map((line) => tag('p', null, line)))
  );
}
