export const detectionsSchema = `
CREATE TABLE detection (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recording_id INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
  model_id INTEGER REFERENCES model ON DELETE SET NULL,
  start_us INTEGER NOT NULL,
  end_us INTEGER NOT NULL CHECK (end_us > start_us),
  label TEXT NOT NULL,
  confidence REAL NOT NULL,
  sure INTEGER NOT NULL
) STRICT;
CREATE INDEX detection_by_time ON detection (recording_id, start_us);
CREATE INDEX detection_by_model ON detection (model_id);
`;
