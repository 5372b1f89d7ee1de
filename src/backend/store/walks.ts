import { isDeepStrictEqual } from 'node:util';
import type { Tally, WalkChange, WalkFilter } from '../../contract/features/walks.ts';
import { valuesPerPacket } from '../../core/csi/layout.ts';
import type { PacketSeries } from '../../core/csi/series.ts';
import { Failure } from '../../core/failure.ts';
import type { Flag, Walk } from '../../core/walks/walk.ts';
import type { Connection } from './connection.ts';
import type { EditHistory } from './history.ts';
import type { LayoutTable } from './layouts.ts';
import type { LayoutCount, PacketTable, Stretch } from './packets.ts';
import type { VolunteerTable } from './volunteers.ts';
import { listWalkIds, listWalks, type Page, tallyWalks, walkAtRevision } from './walk-queries.ts';

export interface NewWalk extends Stretch {
  label: string;
  volunteer: string | null;
  excluded?: string | null;
  note?: string;
  flags?: Flag[];
}

interface Neighbours {
  packets: PacketTable;
  layouts: LayoutTable;
  volunteers: VolunteerTable;
  history: EditHistory;
}

/** A walk is read in one piece. This is three hours of the paper's rig. */
const MAX_WALK_BYTES = 200e6;

/** Walks, each a chain of immutable spans of which at most one is current. */
export class WalkTable {
  readonly #sql: Connection;
  readonly #tables: Neighbours;

  constructor(sql: Connection, tables: Neighbours) {
    this.#sql = sql;
    this.#tables = tables;
  }

  list(filter: WalkFilter = {}, page: Page = {}): Walk[] {
    return listWalks(this.#sql, filter, page);
  }

  ids(filter: WalkFilter): number[] {
    return listWalkIds(this.#sql, filter);
  }

  tally(): Tally[] {
    return tallyWalks(this.#sql);
  }

  get(id: number): Walk {
    const [revision] = this.#sql.column<number>('SELECT id FROM span WHERE walk_id = ? AND current', id);
    if (!revision)
      throw new Failure('not-found', `This study has no walk ${id}.`, 'It may have been removed.');
    return this.atRevision(revision)!;
  }

  atRevision(revision: number): Walk | undefined {
    return walkAtRevision(this.#sql, revision);
  }

  read(revision: number): PacketSeries {
    const span = this.#sql.get<Stretch & { layoutId: number }>(
      'SELECT recording_id AS recordingId, start_us AS startUs, end_us AS endUs, layout_id AS layoutId FROM span WHERE id = ?',
      revision,
    );
    if (!span) throw new Failure('not-found', 'A walk that this needs has been erased from the study.');
    return this.#tables.packets.read(span, span.layoutId)!;
  }

  /** Each version of a walk in another recording, past or present, that has the very I/Q of this stretch. */
  *withSameValues({ recordingId, startUs, endUs }: Stretch): Generator<Walk> {
    const { packets } = this.#tables;
    const stretch = { recordingId, startUs, endUs };
    const [commonest] = packets.countByLayout(stretch);
    if (!commonest) return;
    const alike = this.#sql.column<number>(
      'SELECT id FROM span WHERE first_packet_crc = ? AND packets = ? AND recording_id <> ? ORDER BY current DESC, id',
      packets.firstPacketCrc(stretch, commonest.layoutId),
      commonest.packets,
      recordingId,
    );
    if (alike.length === 0) return;
    const { iq } = packets.read(stretch, commonest.layoutId)!;
    for (const revision of alike) {
      if (isDeepStrictEqual(this.read(revision).iq, iq)) yield this.atRevision(revision)!;
    }
  }

  add(walk: NewWalk): Walk {
    return this.#sql.write(() => this.atRevision(this.#addSpan(walk, null))!);
  }

  change(id: number, change: WalkChange & { flags?: Flag[] }): Walk {
    return this.#sql.write(() => {
      const stated = Object.entries(change).filter(([, value]) => value !== undefined);
      return this.atRevision(this.#addSpan({ ...this.remove(id), ...Object.fromEntries(stated) }, id))!;
    });
  }

  /** Its packets stay in the recording. */
  remove(id: number): Walk {
    return this.#sql.write(() => {
      const walk = this.get(id);
      this.#sql.run('UPDATE span SET current = 0 WHERE id = ?', walk.revision);
      this.#tables.history.noteRetired(walk.revision);
      return walk;
    });
  }

  refuseOversized({ layoutId, packets }: LayoutCount): void {
    if (packets * valuesPerPacket(this.#tables.layouts.get(layoutId)) * 2 > MAX_WALK_BYTES) {
      throw new Failure(
        'limit',
        `One walk can hold at most ${MAX_WALK_BYTES / 1e6} MB of packets.`,
        'Cut it into shorter walks.',
      );
    }
  }

  #addSpan(walk: NewWalk, walkId: number | null): number {
    const stretch = {
      recordingId: walk.recordingId,
      startUs: Math.round(walk.startUs),
      endUs: Math.round(walk.endUs),
    };
    const commonest = this.#commonestLayout(stretch);
    // A new walk takes the id of its first span.
    const revision = this.#sql.run(
      `INSERT INTO span (walk_id, current, recording_id, start_us, end_us, label, volunteer_id, layout_id, packets, first_packet_crc, excluded, note, flags)
      VALUES (
        coalesce(:walkId, (SELECT seq + 1 FROM sqlite_sequence WHERE name = 'span'), 1), 1, :recordingId,
        :startUs, :endUs, :label, :volunteerId, :layoutId, :packets, :firstPacketCrc, :excluded, :note, :flags
      )`,
      {
        ...stretch,
        ...commonest,
        firstPacketCrc: this.#tables.packets.firstPacketCrc(stretch, commonest.layoutId),
        walkId,
        label: walk.label,
        volunteerId: this.#tables.volunteers.ensure(walk.volunteer),
        excluded: walk.excluded ?? null,
        note: walk.note ?? '',
        flags: JSON.stringify(walk.flags ?? []),
      },
    );
    this.#tables.history.noteAdded(revision);
    return revision;
  }

  #commonestLayout(stretch: Stretch): LayoutCount {
    if (stretch.endUs <= stretch.startUs) throw new Failure('bad-input', 'A walk must end after it starts.');
    const [commonest] = this.#tables.packets.countByLayout(stretch);
    if (!commonest)
      throw new Failure('bad-input', 'No packets were recorded in that stretch, so it cannot be a walk.');
    this.refuseOversized(commonest);
    return commonest;
  }
}
