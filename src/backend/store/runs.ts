import type { Connection } from './connection.ts';

export class RunTable {
  readonly sql: Connection;

  constructor(sql: Connection) {
    this.sql = sql;
  }
}
