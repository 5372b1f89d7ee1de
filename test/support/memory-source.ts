import { selectFastestBackend } from '../../src/backend/native/tensorflow-backend.ts';
import { shapeOf } from '../../src/core/csi/layout.ts';
import type { PacketSeries } from '../../src/core/csi/series.ts';
import type { Job } from '../../src/core/models/pipeline.ts';
import type { Walk, WalkSource } from '../../src/core/walks/walk.ts';

export type Take = Partial<Walk> & { label: string; series: PacketSeries };

/** A walk source with no study behind it. */
export function memorySource(takes: Take[]): WalkSource {
  const walks = takes.map(({ series, ...walk }, index) => ({
    id: index + 1,
    revision: index + 1,
    recordingId: index + 1,
    origin: 'simulated' as const,
    room: 'lab',
    volunteer: null,
    startUs: 0,
    endUs: series.durationUs,
    shape: shapeOf(series.layout),
    packets: series.tUs.length,
    excluded: null,
    note: '',
    flags: [],
    ...walk,
  }));
  const byRevision = new Map(walks.map((walk, index) => [walk.revision, takes[index].series]));
  return { walks, read: async (wanted) => wanted.map((walk) => byRevision.get(walk.revision)!) };
}

export const quietJob = (): Job => ({
  report() {},
  memoryBudgetBytes: 2e9,
  cache: new Map(),
  selectFastestBackend,
});
