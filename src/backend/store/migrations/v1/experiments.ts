export const experimentsSchema = `
-- Added as each is finished, so that a cancelled run keeps them.
CREATE TABLE trial (
  run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
  trial TEXT NOT NULL CHECK (json_valid(trial))
) STRICT;
CREATE INDEX trial_by_run ON trial (run_id);
`;
