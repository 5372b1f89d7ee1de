import { randomUUID } from 'node:crypto';
import type { Gap, Recording } from '../../contract/features/walks.ts';
import { Failure } from '../../core/failure.ts';
import type { Origin } from '../../core/walks/walk.ts';
import type { Connection } from './connection.ts';
import type { RoomTable } from './rooms.ts';
import type { VolunteerTable } from './volunteers.ts';

export interface NewRecording {
  origin: Origin;
  room: string;
  volunteer: string | null;
  /** A file's name or a kind of rig. Never a host or a secret: studies get shared. */
  source: string;
  /** Radio and firmware settings, such as the channel and interval. */
  radio?: Radio;
  startedAt?: string;
  /** A pending recording stays invisible until it is finished. */
  pending?: boolean;
}

export type Radio = Record<string, string | number>;

export interface RecordingIdentity {
  /** The same in every study that holds this recording, so that nothing is imported twice. */
  uid: string;
  radio: Radio;
}

/** Process ids are reused, so one that is alive only vouches for a recording that is still written to. */
const SILENCE_BEFORE_ABANDONED_MS = 3_600_000;

const SELECT = `
  SELECT recording.id, origin, room.name AS room, volunteer.code AS volunteer, source,
    started_at AS startedAt, status, duration_us AS durationUs
  FROM recording JOIN room ON room.id = room_id LEFT JOIN volunteer ON volunteer.id = volunteer_id
  WHERE status <> 'pending'`;

export class RecordingTable {
  readonly #sql: Connection;
  readonly #rooms: RoomTable;
  readonly #volunteers: VolunteerTable;

  constructor(sql: Connection, rooms: RoomTable, volunteers: VolunteerTable) {
    this.#sql = sql;
    this.#rooms = rooms;
    this.#volunteers = volunteers;
  }

  list(): Recording[] {
    return this.#sql.all(`${SELECT} ORDER BY recording.id`);
  }

  get(id: number): Recording {
    const recording = this.#sql.get<Recording>(`${SELECT} AND recording.id = ?`, id);
    if (!recording) throw new Failure('not-found', `This study has no recording ${id}.`);
    return recording;
  }

  identity(id: number): RecordingIdentity {
    const row = this.#sql.get<{ uid: string; radio: string }>(
      'SELECT uid, radio FROM recording WHERE id = ?',
      id,
    )!;
    return { uid: row.uid, radio: JSON.parse(row.radio) };
  }

  findByUid(uid: string): number | undefined {
    return this.#sql.column<number>("SELECT id FROM recording WHERE uid = ? AND status <> 'pending'", uid)[0];
  }

  begin(recording: NewRecording): number {
    return this.#sql.write(() =>
      this.#sql.run(
        `INSERT INTO recording (uid, origin, room_id, volunteer_id, source, radio, started_at, status, owner_pid, heartbeat_ms)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        randomUUID(),
        recording.origin,
        this.#rooms.ensure(recording.room),
        this.#volunteers.ensure(recording.volunteer),
        recording.source,
        JSON.stringify(recording.radio ?? {}),
        recording.startedAt ?? new Date().toISOString(),
        recording.pending ? 'pending' : 'open',
        process.pid,
        Date.now(),
      ),
    );
  }

  /** Lengthens the recording and shows that its owner is alive. */
  extend(id: number, durationUs: number): void {
    this.#sql.run(
      'UPDATE recording SET duration_us = max(duration_us, ?), heartbeat_ms = ? WHERE id = ?',
      Math.ceil(durationUs),
      Date.now(),
      id,
    );
  }

  /** An import passes the `uid` that it derived from the content. */
  finish(id: number, uid?: string): void {
    this.#sql.write(() =>
      this.#sql.run("UPDATE recording SET status = 'complete', uid = coalesce(?, uid) WHERE id = ?", uid, id),
    );
  }

  /** Marks a recording that a fault or a crash ended. */
  interrupt(id: number): void {
    this.#sql.write(() => this.#sql.run("UPDATE recording SET status = 'interrupted' WHERE id = ?", id));
  }

  /** Drops a pending recording with its packets, in transactions short enough not to hold up a capture. */
  discard(id: number): void {
    const deleteSome = this.#sql.statement(`
      DELETE FROM packet WHERE rowid IN (
        SELECT packet.rowid FROM packet JOIN recording ON id = recording_id WHERE id = ? AND status = 'pending' LIMIT 4000
      )`);
    while (this.#sql.writeQuietly(() => deleteSome.run(id).changes) > 0);
    this.#sql.write(() => this.#sql.run("DELETE FROM recording WHERE id = ? AND status = 'pending'", id));
  }

  /** After a crash: keeps what was captured, and drops half-finished imports. */
  recoverAbandoned(): void {
    const unfinished = this.#sql.all<{ id: number; status: string; pid: number; heartbeatMs: number }>(
      "SELECT id, status, owner_pid AS pid, heartbeat_ms AS heartbeatMs FROM recording WHERE status IN ('pending', 'open')",
    );
    for (const { id, status, pid, heartbeatMs } of unfinished) {
      if (isRunning(pid) && Date.now() - heartbeatMs < SILENCE_BEFORE_ABANDONED_MS) continue;
      if (status === 'pending') this.discard(id);
      else this.interrupt(id);
    }
  }

  addGap(id: number, { startUs, endUs, reason }: Gap): void {
    this.#sql.write(() =>
      this.#sql.run(
        'INSERT INTO gap VALUES (?, ?, ?, ?)',
        id,
        Math.round(startUs),
        Math.round(endUs),
        reason,
      ),
    );
  }

  gaps(id: number): Gap[] {
    return this.#sql.all(
      'SELECT start_us AS startUs, end_us AS endUs, reason FROM gap WHERE recording_id = ? ORDER BY start_us',
      id,
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
