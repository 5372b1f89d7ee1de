import { Store } from '../../src/backend/store/store.ts';
import { packetsOf } from '../../src/core/csi/series.ts';
import type { Take } from './memory-source.ts';

/** Puts takes into a study, end to end in one recording for each room and volunteer. */
export function writeStudy(path: string, takes: Take[]): string {
  const store = new Store(path, { create: true });
  for (const group of Map.groupBy(takes, (take) => `${take.room}/${take.volunteer}`).values()) {
    const { room = 'lab', volunteer = null, origin = 'simulated' } = group[0];
    store.sql.write(() => {
      const recordingId = store.recordings.begin({ origin, room, volunteer, source: 'Generated' });
      let endUs = 0;
      for (const { series, label, note, flags, excluded } of group) {
        const startUs = endUs;
        endUs += series.durationUs;
        store.packets.append(recordingId, packetsOf(series, startUs));
        store.walks.add({ recordingId, startUs, endUs, label, volunteer, note, flags, excluded });
      }
      store.recordings.extend(recordingId, endUs);
      store.recordings.finish(recordingId);
    });
  }
  store.close();
  return path;
}
