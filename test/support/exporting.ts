import { join } from 'node:path';
import { mirroredSubcarriers } from '../../src/core/csi/layout.ts';
import type { Take } from './memory-source.ts';
import { scratchFolder } from './scratch.ts';
import { simulatedTakes } from './simulated-takes.ts';
import { newStudyPath, openStudio } from './studio.ts';
import { writeStudy } from './write-study.ts';

export const studioWith = (takes: Take[]) => openStudio(writeStudy(newStudyPath(), takes));

export const asCaptured = (takes: Take[]): Take[] => takes.map((take) => ({ ...take, origin: 'captured' }));

/** What a format finds hard: lost packets, two layouts, nobody's walks, the extreme values, odd names. */
export function awkwardTakes(): Take[] {
  const few = { volunteers: ['1', 'Zoë 🙂'], labels: ['left', 'right'], repeats: 2 };
  const takes = asCaptured([
    ...simulatedTakes({ ...few, durationS: 1, loss: 0.2 }),
    ...simulatedTakes({ ...few, rooms: ['big hall'], repeats: 1 }),
    ...simulatedTakes({ ...few, labels: ['empty'], volunteers: ['1'], durationS: 1 }).map((take) => ({
      ...take,
      volunteer: null,
    })),
    ...simulatedTakes({
      ...few,
      volunteers: ['1'],
      durationS: 0.5,
      layout: { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(2, 6) },
    }),
  ]);
  takes[0].series.iq.set([32767, -32768, 0, 0, -1, 0, -32768, 1]);
  return takes;
}

export async function exported(studio, format: string, name: string, options = {}) {
  const folder = scratchFolder();
  return { folder, ...(await studio.call('export.run', { format, path: join(folder, name), ...options })) };
}

/** Each walk with its packets, in a form that does not depend on the order or the ids of a study. */
export async function contentsOf({ call }, rename = (volunteer) => volunteer) {
  const walks = await call('walks.list');
  const series = await call('walks.read', { revisions: walks.map((walk) => walk.revision) });
  return walks
    .map(({ room, volunteer, label }, row) => {
      const { iq, tUs, layout, durationUs } = series[row];
      return JSON.stringify([
        room,
        rename(volunteer),
        label,
        layout,
        durationUs,
        [...tUs],
        Buffer.from(iq.slice().buffer).toString('base64'),
      ]);
    })
    .sort();
}
