import { CaptureSetupTable } from './capture-setup.ts';
import { Connection } from './connection.ts';
import { DetectionTable } from './detections.ts';
import { EditHistory } from './history.ts';
import { LayoutTable } from './layouts.ts';
import { ModelTable } from './models.ts';
import { type OpenOptions, openDatabase } from './open-database.ts';
import { PacketTable } from './packets.ts';
import { ProtocolTable } from './protocols.ts';
import { RecordingTable } from './recordings.ts';
import { RoomTable } from './rooms.ts';
import { RunTable } from './runs.ts';
import { VolunteerTable } from './volunteers.ts';
import { WalkTable } from './walks.ts';

/** One open study file. */
export class Store {
  readonly path: string;
  readonly sql: Connection;
  readonly rooms: RoomTable;
  readonly volunteers: VolunteerTable;
  readonly layouts: LayoutTable;
  readonly recordings: RecordingTable;
  readonly packets: PacketTable;
  readonly history: EditHistory;
  readonly walks: WalkTable;
  readonly runs: RunTable;
  readonly models: ModelTable;
  readonly captureSetup: CaptureSetupTable;
  readonly protocols: ProtocolTable;
  readonly detections: DetectionTable;

  constructor(
    path: string,
    { onChange = () => {}, ...options }: OpenOptions & { onChange?: () => void } = {},
  ) {
    this.path = path;
    this.sql = new Connection(openDatabase(path, options), onChange);
    this.rooms = new RoomTable(this.sql);
    this.volunteers = new VolunteerTable(this.sql);
    this.layouts = new LayoutTable(this.sql);
    this.recordings = new RecordingTable(this.sql, this.rooms, this.volunteers);
    this.packets = new PacketTable(this.sql, this.layouts, this.recordings);
    this.history = new EditHistory(this.sql);
    this.walks = new WalkTable(this.sql, this);
    this.runs = new RunTable(this.sql);
    this.models = new ModelTable(this.sql);
    this.captureSetup = new CaptureSetupTable(this.sql, this.rooms, this.volunteers);
    this.protocols = new ProtocolTable(this.sql);
    this.detections = new DetectionTable(this.sql);
  }

  /** Changes whenever another connection has written to the file. */
  foreignWriteCount(): number {
    return this.sql.column<number>('PRAGMA data_version')[0]!;
  }

  /** The faults that SQLite finds in the file; none if it is sound. */
  check(): string[] {
    const damage = this.sql.column<string>('PRAGMA integrity_check').filter((line) => line !== 'ok');
    const orphans = this.sql.column<string>('SELECT DISTINCT "table" FROM pragma_foreign_key_check');
    return [...damage, ...orphans.map((table) => `Rows of ${table} refer to rows that are missing`)];
  }

  close(): void {
    this.sql.database.close();
  }
}
