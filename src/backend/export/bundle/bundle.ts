import { createHash } from 'node:crypto';
import { createReadStream, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ExportResult } from '../../../contract/features/exports.ts';
import { type OnProgress, within } from '../../../core/progress.ts';
import { buildReport } from '../../../core/report/report.ts';
import { counted } from '../../../core/words.ts';
import type { JobContext } from '../../jobs/jobs.ts';
import { writeReport } from '../../report/write-report.ts';
import { Store } from '../../store/store.ts';
import { storeSource } from '../../store/store-source.ts';
import { APP_VERSION } from '../../version.ts';
import { Collection } from '../collection.ts';
import { type Destination, filesUnder, writeEntries, writeWhole } from '../destination.ts';
import { writeParquet } from '../parquet.ts';
import type { Chosen } from '../scope.ts';
import { writeZip } from '../zip.ts';
import { type Aliases, aliasesFor, aliasNotes } from './aliases.ts';
import { datasheet } from './datasheet.ts';
import { runPublicExperiments } from './public-experiments.ts';
import { fillPublicStudy } from './public-study.ts';
import { splitsTable, walksTable } from './tables.ts';

const ENTRIES = {
  data: 'data',
  report: 'report',
  datasheet: 'DATASHEET.md',
  settings: 'settings.json',
  checksums: 'SHA256SUMS',
};

interface Order {
  chosen: Chosen;
  aliases: Aliases;
  seed: number;
}

/** A folder, or one archive if the path ends in .zip. */
export async function writeBundle(
  context: JobContext,
  chosen: Chosen,
  destination: Destination,
  seed: number,
): Promise<Pick<ExportResult, 'files' | 'codes' | 'notes'>> {
  const aliases = aliasesFor(
    chosen.walks,
    context.store.volunteers.list().map(({ code }) => code),
  );
  const notes = aliasNotes(aliases);
  const fill = async (folder: string): Promise<void> => {
    notes.push(...(await writeContents(folder, context, { chosen, aliases, seed })));
    await writeChecksums(folder, within(context.report, 0.98, 1));
  };
  const zip = async (draft: string): Promise<void> => {
    const folder = `${draft}.contents`;
    await fill(folder);
    await writeZip(
      draft,
      filesUnder(folder).map((file) => ({
        name: portable(file),
        bytes: () => createReadStream(join(folder, file)),
      })),
    );
  };
  const files = /\.zip$/i.test(destination.path)
    ? [await writeWhole(destination, zip)]
    : await writeEntries(destination, { names: Object.values(ENTRIES), mark: /^DATASHEET\.md$/ }, fill);
  return { files, notes, codes: [...aliases.volunteers].map(([volunteer, code]) => ({ volunteer, code })) };
}

/** All but the study are made from the public study, and so can tell no more than it does. Answers with notes. */
async function writeContents(
  folder: string,
  { store, report }: JobContext,
  { chosen, aliases, seed }: Order,
): Promise<string[]> {
  const data = join(folder, ENTRIES.data);
  const target = new Store(join(data, 'study.walkwave'), { create: true });
  try {
    const original = { store, aliases, collection: new Collection(store, chosen.walks, seed) };
    const copies = fillPublicStudy(target, original, within(report, 0, 0.05));
    const collection = new Collection(target, [...copies.values()], seed);
    writeParquet(join(data, 'walks.parquet'), collection, within(report, 0.05, 0.2));
    writeFileSync(join(data, 'walks.csv'), walksTable(collection.walks));

    const run = await runPublicExperiments(
      target,
      { store, report: within(report, 0.2, 0.9) },
      { walks: chosen.walks, copies, seed },
    );
    const written = await buildReport(run, storeSource(target, run.walks));
    await writeReport(join(folder, ENTRIES.report), written, within(report, 0.9, 0.98));
    writeFileSync(join(data, 'splits.csv'), splitsTable(run));
    writeFileSync(
      join(folder, ENTRIES.settings),
      JSON.stringify({ walkwave: APP_VERSION, simulated: run.simulated, ...written.settings }, null, 2),
    );

    const volunteers = store.volunteers.list().filter(({ code }) => aliases.volunteers.has(code));
    const flagged = chosen.walks.filter(({ flags }) => flags.length > 0).length;
    const facts = {
      walks: collection.walks,
      rooms: target.rooms.list(),
      volunteers,
      flagged,
      excluded: chosen.excluded,
      simulated: run.simulated,
      runId: run.id,
    };
    writeFileSync(join(folder, ENTRIES.datasheet), datasheet(facts));
    const unconsenting = run.simulated ? 0 : volunteers.filter(({ consentDate }) => !consentDate).length;
    return [
      ...(unconsenting > 0
        ? [`The study has no date of consent for ${counted(unconsenting, 'volunteer')}.`]
        : []),
      ...(run.settings.cnn === 'none'
        ? [
            'Its report leaves out the CNN. Run the whole paper with the CNN first, and the next bundle will have it.',
          ]
        : []),
      `Before publishing, add what the last section of ${ENTRIES.datasheet} asks for.`,
    ];
  } finally {
    target.close();
  }
}

async function writeChecksums(folder: string, report: OnProgress): Promise<void> {
  const files = filesUnder(folder);
  const lines: string[] = [];
  for (const file of files) {
    report({ stage: 'Working out checksums', fraction: lines.length / files.length });
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, file)), hash);
    lines.push(`${hash.digest('hex')}  ${portable(file)}\n`);
  }
  writeFileSync(join(folder, ENTRIES.checksums), lines.join(''));
}

function portable(path: string): string {
  return path.replaceAll(sep, '/');
}
