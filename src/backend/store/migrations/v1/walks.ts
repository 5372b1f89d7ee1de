export const walksSchema = `
CREATE TABLE span (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  walk_id INTEGER NOT NULL,
  current INTEGER NOT NULL,
  recording_id INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
  start_us INTEGER NOT NULL,
  end_us INTEGER NOT NULL CHECK (end_us > start_us),
  label TEXT NOT NULL,
  volunteer_id INTEGER REFERENCES volunteer ON DELETE SET NULL,
  layout_id INTEGER NOT NULL REFERENCES layout,
  packets INTEGER NOT NULL,
  first_packet_crc INTEGER NOT NULL,
  excluded TEXT,
  note TEXT NOT NULL,
  flags TEXT NOT NULL CHECK (json_valid(flags))
) STRICT;
CREATE UNIQUE INDEX current_span ON span (walk_id) WHERE current;
CREATE INDEX span_by_recording ON span (recording_id, start_us);
CREATE INDEX span_by_first_packet ON span (first_packet_crc);
CREATE INDEX span_tally ON span (recording_id, volunteer_id, label) WHERE current AND excluded IS NULL;

CREATE TABLE edit (
  id INTEGER PRIMARY KEY,
  description TEXT NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE edit_span (
  edit_id INTEGER NOT NULL REFERENCES edit ON DELETE CASCADE,
  span_id INTEGER NOT NULL REFERENCES span ON DELETE CASCADE,
  added INTEGER NOT NULL,
  PRIMARY KEY (edit_id, span_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX edit_span_by_span ON edit_span (span_id);
`;
