import type { Connection } from './connection.ts';

export class ProtocolTable {
  readonly sql: Connection;

  constructor(sql: Connection) {
    this.sql = sql;
  }
}
