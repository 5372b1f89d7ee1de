import type { Connection } from './connection.ts';

export class DetectionTable {
  readonly sql: Connection;

  constructor(sql: Connection) {
    this.sql = sql;
  }
}
