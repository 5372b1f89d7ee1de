import { labelling } from '../../contract/features/imports.ts';
import type { Room, Volunteer } from '../../contract/features/people.ts';
import type { Gap, Recording } from '../../contract/features/walks.ts';
import { valuesPerPacket } from '../../core/csi/layout.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import { Failure } from '../../core/failure.ts';
import type { Lineage } from '../../core/import/merge-walks.ts';
import { validated } from '../../core/validated.ts';
import { lineagesOf } from '../store/imports.ts';
import type { RecordingIdentity } from '../store/recordings.ts';
import { Store } from '../store/store.ts';
import type { Candidate } from './candidates.ts';
import type { ImportContext } from './import-context.ts';

export interface OtherRecording extends Recording, RecordingIdentity {
  gaps: Gap[];
  lineages: Lineage[];
}

/** A study being merged. It is read from a copy, since SQLite writes beside a file even to read it. */
export class OtherStudy {
  readonly recordings: OtherRecording[];
  readonly rooms: Room[];
  readonly volunteers: Volunteer[];
  readonly #store: Store;

  static async open(
    { scratch, advance }: ImportContext,
    { file, companion }: Candidate,
  ): Promise<OtherStudy> {
    const path = await scratch.copy(file, () => advance(0));
    if (companion) await scratch.copy(companion, () => advance(0), `${path}-wal`);
    let store: Store | undefined;
    try {
      store = new Store(path, { backUpBeforeMigrating: false });
      return new OtherStudy(store);
    } catch (error) {
      store?.close();
      throw blamedOn(path, error);
    }
  }

  private constructor(store: Store) {
    this.#store = store;
    this.rooms = store.rooms.list();
    this.volunteers = store.volunteers.list();
    for (const { name } of this.rooms) validated(labelling, { room: name });
    for (const { code } of this.volunteers) validated(labelling, { volunteer: code });
    for (const { label } of store.walks.list()) validated(labelling, { label });
    this.recordings = store.recordings.list().map((recording) => ({
      ...recording,
      ...store.recordings.identity(recording.id),
      gaps: store.recordings.gaps(recording.id),
      lineages: lineagesOf(store.sql, recording.id),
    }));
  }

  *packets({ id }: OtherRecording, startUs: number): Generator<TimedPacket[]> {
    try {
      for (const page of this.#store.packets.pages({
        recordingId: id,
        startUs,
        endUs: Number.MAX_SAFE_INTEGER,
      })) {
        if (page.some(({ layout, iq }) => iq.length !== valuesPerPacket(layout))) {
          throw new Error('a packet does not fit its layout');
        }
        yield page;
      }
    } catch (error) {
      throw blamedOn(this.#store.path, error);
    }
  }

  close(): void {
    this.#store.close();
  }
}

/** Whatever goes wrong in reading the copy is a fault of the file that was chosen. */
function blamedOn(copyPath: string, error: unknown): Failure {
  if (error instanceof Failure)
    return new Failure('bad-input', error.message.replace(copyPath, 'It'), error.hint);
  return new Failure(
    'bad-input',
    `It is damaged (${(error as Error).message}).`,
    'Copy it again from its source.',
  );
}
