export const protocolsSchema = `
CREATE TABLE capture_setup (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  room_id INTEGER REFERENCES room ON DELETE SET NULL,
  volunteer_id INTEGER REFERENCES volunteer ON DELETE SET NULL,
  countdown_s REAL NOT NULL,
  duration_s REAL NOT NULL,
  retrain INTEGER NOT NULL
) STRICT;

CREATE TABLE protocol (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  room_id INTEGER NOT NULL REFERENCES room ON DELETE CASCADE,
  countdown_s REAL NOT NULL,
  duration_s REAL NOT NULL,
  hands_free INTEGER NOT NULL,
  rest_s REAL NOT NULL,
  calibration INTEGER NOT NULL
) STRICT;

CREATE TABLE protocol_step (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  protocol_id INTEGER NOT NULL REFERENCES protocol ON DELETE CASCADE,
  volunteer_id INTEGER NOT NULL REFERENCES volunteer ON DELETE CASCADE,
  label TEXT NOT NULL,
  skipped INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE protocol_take (
  step_id INTEGER NOT NULL REFERENCES protocol_step ON DELETE CASCADE,
  walk_id INTEGER NOT NULL,
  PRIMARY KEY (step_id, walk_id)
) STRICT, WITHOUT ROWID;
`;
