import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PAPER_LAYOUT, shapeOf } from '../../core/csi/layout.ts';
import { evenGrid, type PacketSeries } from '../../core/csi/series.ts';
import { type CsvSidecar, SIDECAR_SUFFIX } from '../../core/formats/csv-sidecar.ts';
import { range } from '../../core/math/statistics.ts';
import type { OnProgress } from '../../core/progress.ts';
import { EMPTY } from '../../core/walks/labels.ts';
import { isReal } from '../../core/walks/walk.ts';
import { capitalised, counted } from '../../core/words.ts';
import { type Collection, type ExportedWalk, walkCounter } from './collection.ts';
import { csvRows } from './csv-rows.ts';
import type { Entries } from './destination.ts';
import { FileNames } from './file-names.ts';

const TREE_FOLDER = 'Dataset';

/** The public dataset has the same folder, but no side files. */
export const TREE_ENTRIES: Entries = { names: [TREE_FOLDER], mark: /\.csv\.json$/ };

/** The authors' scripts take each 100 rows as one walk. */
const ROWS_PER_WALK = 100;
const ROWS_PER_WRITE = 1000;

/** Writes the paper's tree of files inside `folder`, and answers with notes on it. */
export function writeCsvTree(folder: string, collection: Collection, report: OnProgress): string[] {
  const writer = new TreeWriter(
    collection,
    walkCounter(report, 'Writing CSV files', collection.walks.length),
  );
  for (const [stem, walks] of Map.groupBy(collection.walks, stemNamer())) {
    writer.writeGroup(join(folder, TREE_FOLDER, stem), walks);
  }
  return treeNotes(collection.walks);
}

/** Gives each walk its file's path, less the extension. */
function stemNamer(): (walk: ExportedWalk) => string {
  const [top, rooms, labels] = [new FileNames(), new FileNames(), new FileNames()];
  return ({ volunteer, room, label }) => {
    // The authors' spelling.
    if (label === EMPTY) return top.of(`empty/${room}`, `Empty_activty_${room.replaceAll(' ', '_')}`);
    const person = top.of(`volunteer/${volunteer ?? ''}`, volunteer ?? 'nobody');
    return join(person, rooms.of(room), `${labels.of(label, capitalised(label))}_direction`);
  };
}

class TreeWriter {
  readonly #collection: Collection;
  readonly #counted: () => void;

  constructor(collection: Collection, counted: () => void) {
    this.#collection = collection;
    this.#counted = counted;
  }

  /** Walks that the authors' scripts would misread go, as recorded, into files beside the one that they read. */
  writeGroup(stem: string, walks: readonly ExportedWalk[]): void {
    mkdirSync(dirname(stem), { recursive: true });
    const suffixes = new FileNames();
    let paperFileTaken = false;
    for (const alike of Map.groupBy(walks, (walk) => walk.layout).values()) {
      const forScripts: boolean = hasPaperShape(alike[0]!) && !paperFileTaken;
      paperFileTaken ||= forScripts;
      if (forScripts && alike.every(fitsScripts)) {
        this.#writeRecorded(`${stem}.csv`, alike);
        continue;
      }
      const path = `${stem}.${suffixes.claim(shapeOf(alike[0]!.layout))}.csv`;
      this.#writeRecorded(path, alike);
      if (forScripts) this.#writeResampled(`${stem}.csv`, alike, basename(path));
    }
  }

  #writeRecorded(path: string, walks: readonly ExportedWalk[]): void {
    const described = walks.map((walk) => {
      const series = this.#collection.series(walk);
      appendRows(path, series, range(series.tUs.length));
      this.#counted();
      return { volunteer: walk.volunteer, durationUs: series.durationUs, tUs: [...series.tUs] };
    });
    const { origin, room, label, layout } = walks[0]!;
    writeSidecar(path, {
      origin: isReal(origin) ? 'imported' : origin,
      room,
      label,
      layout,
      walks: described,
    });
  }

  #writeResampled(path: string, walks: readonly ExportedWalk[], resampledFrom: string): void {
    for (const walk of walks) {
      const series = this.#collection.series(walk);
      const picks = fitsScripts(walk)
        ? range(ROWS_PER_WALK)
        : evenGrid(series, series.durationUs / ROWS_PER_WALK, ROWS_PER_WALK);
      appendRows(path, series, [...picks]);
    }
    writeSidecar(path, { resampledFrom });
  }
}

function appendRows(path: string, { layout, iq }: PacketSeries, packets: readonly number[]): void {
  for (let first = 0; first < packets.length; first += ROWS_PER_WRITE) {
    appendFileSync(path, csvRows(layout, iq, packets.slice(first, first + ROWS_PER_WRITE)));
  }
}

function writeSidecar(csvPath: string, sidecar: CsvSidecar): void {
  writeFileSync(`${csvPath}${SIDECAR_SUFFIX}`, JSON.stringify(sidecar));
}

function hasPaperShape(walk: ExportedWalk): boolean {
  return walk.shape === shapeOf(PAPER_LAYOUT);
}

function fitsScripts(walk: ExportedWalk): boolean {
  return hasPaperShape(walk) && walk.packets === ROWS_PER_WALK;
}

function treeNotes(walks: readonly ExportedWalk[]): string[] {
  const foreign = walks.filter((walk) => !hasPaperShape(walk)).length;
  const resampled = walks.filter((walk) => !fitsScripts(walk)).length - foreign;
  const notes = [
    resampled > 0 &&
      `${counted(resampled, 'walk')} had to be resampled to the ${ROWS_PER_WALK} rows that the authors' scripts expect. The packets as recorded are in the .${shapeOf(PAPER_LAYOUT)}.csv files.`,
    foreign > 0 &&
      `The authors' scripts cannot read ${counted(foreign, 'walk')} of another layout than ${shapeOf(PAPER_LAYOUT)}. Each such layout has files named after it.`,
  ];
  return notes.filter((note) => note !== false);
}
