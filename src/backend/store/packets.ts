import { crc32 } from 'node:zlib';
import type { Layout } from '../../core/csi/layout.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import { type PacketSeries, seriesOf } from '../../core/csi/series.ts';
import type { Connection } from './connection.ts';
import type { LayoutTable } from './layouts.ts';
import type { RecordingTable } from './recordings.ts';

/** [startUs, endUs) of a recording. */
export interface Stretch {
  recordingId: number;
  startUs: number;
  endUs: number;
}

export interface LayoutCount {
  layoutId: number;
  packets: number;
}

interface PacketRow extends Omit<TimedPacket, 'layout' | 'iq'> {
  rowid: number;
  layoutId: number;
  iq: Buffer;
}

const IN_STRETCH = 'recording_id = :recordingId AND t_us >= :startUs AND t_us < :endUs';
const PACKETS_PER_PAGE = 2000;

export class PacketTable {
  readonly #sql: Connection;
  readonly #layouts: LayoutTable;
  readonly #recordings: RecordingTable;

  constructor(sql: Connection, layouts: LayoutTable, recordings: RecordingTable) {
    this.#sql = sql;
    this.#layouts = layouts;
    this.#recordings = recordings;
  }

  /** One transaction. */
  append(recordingId: number, packets: readonly TimedPacket[]): void {
    const insert = this.#sql.statement('INSERT INTO packet VALUES (?, ?, ?, ?, ?, ?, ?)');
    this.#sql.writeQuietly(() => {
      let known: Layout | undefined;
      let layoutId = 0;
      for (const { layout, tUs, deviceUs, sequence, rssiDbm, iq } of packets) {
        if (layout !== known) [known, layoutId] = [layout, this.#layouts.ensure(layout)];
        insert.run(recordingId, tUs, layoutId, deviceUs, sequence, rssiDbm, iq);
      }
      this.#recordings.extend(recordingId, (packets.at(-1)?.tUs ?? -1) + 1);
    });
  }

  /** The commonest layout first. */
  countByLayout(stretch: Stretch): LayoutCount[] {
    return this.#sql.all(
      `SELECT layout_id AS layoutId, count(*) AS packets FROM packet WHERE ${IN_STRETCH}
      GROUP BY layout_id ORDER BY packets DESC, layout_id`,
      stretch,
    );
  }

  /** Every packet of one layout, by default the commonest; null if the stretch has none. */
  read(stretch: Stretch, layoutId = this.countByLayout(stretch)[0]?.layoutId): PacketSeries | null {
    if (layoutId === undefined) return null;
    // Joined inside SQLite, in index order, since handing over a Buffer for each packet costs more than reading it.
    const { times, iq } = this.#sql.get<{ times: string; iq: Buffer | null }>(
      `SELECT json_group_array(t_us) AS times, CAST(group_concat(iq, '') AS BLOB) AS iq
      FROM packet INDEXED BY packet_by_time WHERE ${IN_STRETCH} AND layout_id = :layoutId`,
      { ...stretch, layoutId },
    )!;
    if (!iq) return null;
    return {
      layout: this.#layouts.get(layoutId),
      durationUs: stretch.endUs - stretch.startUs,
      tUs: Float64Array.from(JSON.parse(times) as number[], (time) => time - stretch.startUs),
      iq: int16View(iq),
    };
  }

  /** Stretches that hold the same I/Q share this, and others seldom do. The stretch must have such a packet. */
  firstPacketCrc(stretch: Stretch, layoutId: number): number {
    const [iq] = this.#sql.column<Buffer>(
      `SELECT iq FROM packet INDEXED BY packet_by_time WHERE ${IN_STRETCH} AND layout_id = :layoutId LIMIT 1`,
      { ...stretch, layoutId },
    );
    return crc32(iq!);
  }

  /** The first packet in each of `slots` equal parts of a stretch, at a cost that its length does not change. */
  sample(stretch: Stretch, slots: number): PacketSeries | null {
    const slotUs = (stretch.endUs - stretch.startUs) / slots;
    const rows: PacketRow[] = [];
    for (let startUs = stretch.startUs; rows.length < slots; ) {
      const [row] = this.#page({ ...stretch, startUs }, 0, 1);
      if (!row) break;
      rows.push(row);
      startUs = Math.max(
        row.tUs + 1,
        stretch.startUs + (Math.floor((row.tUs - stretch.startUs) / slotUs) + 1) * slotUs,
      );
    }
    const [commonest] = [...Map.groupBy(rows, (row) => row.layoutId).values()].sort(
      (a, b) => b.length - a.length,
    );
    if (!commonest) return null;
    const packets = commonest.map((row) => this.#packetOf(row));
    return seriesOf(packets[0]!.layout, packets, stretch.startUs, stretch.endUs);
  }

  /** Every packet, whatever its layout, a page at a time. No read stays open between pages. */
  *pages(stretch: Stretch): Generator<TimedPacket[]> {
    let rows = this.#page(stretch, 0, PACKETS_PER_PAGE);
    while (rows.length > 0) {
      yield rows.map((row) => this.#packetOf(row));
      const last = rows.at(-1)!;
      rows = this.#page({ ...stretch, startUs: last.tUs }, last.rowid, PACKETS_PER_PAGE);
    }
  }

  #page(stretch: Stretch, afterRowid: number, limit: number): PacketRow[] {
    return this.#sql.all(
      `SELECT rowid, t_us AS tUs, layout_id AS layoutId, device_us AS deviceUs, sequence, rssi_dbm AS rssiDbm, iq
      FROM packet INDEXED BY packet_by_time
      WHERE ${IN_STRETCH} AND (t_us > :startUs OR rowid > :afterRowid) ORDER BY t_us, rowid LIMIT :limit`,
      { ...stretch, afterRowid, limit },
    );
  }

  #packetOf({ layoutId, tUs, deviceUs, sequence, rssiDbm, iq }: PacketRow): TimedPacket {
    return { layout: this.#layouts.get(layoutId), iq: int16View(iq), tUs, deviceUs, sequence, rssiDbm };
  }
}

function int16View(bytes: Buffer): Int16Array {
  return new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
}
