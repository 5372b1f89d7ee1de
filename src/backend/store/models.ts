import type { Connection } from './connection.ts';

export class ModelTable {
  readonly sql: Connection;

  constructor(sql: Connection) {
    this.sql = sql;
  }
}
