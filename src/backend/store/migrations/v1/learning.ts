export const learningSchema = `
CREATE TABLE run (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  created_at TEXT NOT NULL,
  app_version TEXT NOT NULL,
  request TEXT NOT NULL CHECK (json_valid(request)),
  result TEXT NOT NULL CHECK (json_valid(result))
) STRICT;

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
  room_id INTEGER REFERENCES room ON DELETE CASCADE,
  file BLOB NOT NULL
) STRICT;
`;
