export const recordingsSchema = `
CREATE TABLE room (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  width_m REAL,
  length_m REAL,
  router_distance_m REAL,
  router_height_m REAL,
  notes TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE volunteer (
  id INTEGER PRIMARY KEY,
  uid TEXT NOT NULL DEFAULT (lower(hex(randomblob(16)))),
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  age INTEGER,
  height_cm REAL,
  gender TEXT,
  consent_date TEXT
) STRICT;

CREATE TABLE recording (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uid TEXT NOT NULL,
  origin TEXT NOT NULL CHECK (origin IN ('captured', 'imported', 'simulated', 'replayed')),
  room_id INTEGER NOT NULL REFERENCES room,
  volunteer_id INTEGER REFERENCES volunteer,
  source TEXT NOT NULL,
  radio TEXT NOT NULL CHECK (json_valid(radio)),
  started_at TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('pending', 'open', 'complete', 'interrupted')),
  owner_pid INTEGER NOT NULL,
  heartbeat_ms INTEGER NOT NULL,
  duration_us INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX recording_by_uid ON recording (uid) WHERE status <> 'pending';
CREATE INDEX unfinished_recording ON recording (status) WHERE status IN ('pending', 'open');

CREATE TABLE layout (
  id INTEGER PRIMARY KEY,
  tx INTEGER NOT NULL,
  rx INTEGER NOT NULL,
  tones INTEGER NOT NULL,
  subcarriers TEXT NOT NULL CHECK (json_array_length(subcarriers) = tones),
  UNIQUE (tx, rx, subcarriers)
) STRICT;

CREATE TABLE packet (
  recording_id INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
  t_us INTEGER NOT NULL,
  layout_id INTEGER NOT NULL REFERENCES layout,
  device_us INTEGER,
  sequence INTEGER,
  rssi_dbm REAL,
  iq BLOB NOT NULL
) STRICT;
CREATE INDEX packet_by_time ON packet (recording_id, t_us, layout_id);

CREATE TRIGGER packets_never_change BEFORE UPDATE ON packet
BEGIN SELECT raise(ABORT, 'Packets cannot be changed'); END;

CREATE TRIGGER packets_go_with_their_recording BEFORE DELETE ON packet
WHEN EXISTS (SELECT 1 FROM recording WHERE id = OLD.recording_id AND status <> 'pending')
BEGIN SELECT raise(ABORT, 'Packets can only be deleted with their recording'); END;

CREATE TABLE gap (
  recording_id INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
  start_us INTEGER NOT NULL,
  end_us INTEGER NOT NULL,
  reason TEXT NOT NULL
) STRICT;
CREATE INDEX gap_by_time ON gap (recording_id, start_us);

CREATE TABLE backup (path TEXT PRIMARY KEY, made_at TEXT NOT NULL) STRICT;
`;
