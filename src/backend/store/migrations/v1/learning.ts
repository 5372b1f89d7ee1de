// Large columns come last, so that listing rows never reads them.
export const learningSchema = `
CREATE TABLE run (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  parent_id INTEGER REFERENCES run ON DELETE CASCADE,
  kind TEXT NOT NULL,
  created_at TEXT NOT NULL,
  app_version TEXT NOT NULL,
  seed INTEGER NOT NULL,
  walks INTEGER NOT NULL,
  request TEXT NOT NULL CHECK (json_valid(request)),
  summary TEXT NOT NULL CHECK (json_valid(summary)),
  result TEXT NOT NULL CHECK (json_valid(result)),
  folds TEXT NOT NULL CHECK (json_valid(folds))
) STRICT;
CREATE INDEX run_by_parent ON run (parent_id);

CREATE TABLE run_span (
  run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
  span_id INTEGER NOT NULL REFERENCES span,
  PRIMARY KEY (run_id, span_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX run_span_by_span ON run_span (span_id);

-- A model belongs to the run that lists its walks, and is erased with it.
CREATE TABLE model (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
  preference INTEGER NOT NULL,
  simulated INTEGER NOT NULL,
  shape TEXT NOT NULL,
  trained INTEGER NOT NULL,
  spec TEXT NOT NULL CHECK (json_valid(spec)),
  labels TEXT NOT NULL CHECK (json_valid(labels)),
  file BLOB NOT NULL
) STRICT;
CREATE INDEX model_by_run ON model (run_id);

CREATE TABLE model_room (
  model_id INTEGER NOT NULL REFERENCES model ON DELETE CASCADE,
  room_id INTEGER NOT NULL REFERENCES room ON DELETE CASCADE,
  PRIMARY KEY (model_id, room_id)
) STRICT, WITHOUT ROWID;
`;
