import type { Room } from '../../contract/features/people.ts';
import { Failure } from '../../core/failure.ts';
import { byName } from '../../core/words.ts';
import type { Connection } from './connection.ts';

export class RoomTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  list(): Room[] {
    const rooms = this.#sql.all<Room>(`
      SELECT name, width_m AS widthM, length_m AS lengthM, router_distance_m AS routerDistanceM,
        router_height_m AS routerHeightM, notes
      FROM room`);
    return rooms.sort((a, b) => byName(a.name, b.name));
  }

  find(name: string): number | undefined {
    return this.#sql.column<number>('SELECT id FROM room WHERE name = ?', name)[0];
  }

  /** The room's id, adding it if it is new. */
  ensure(name: string): number {
    return this.#sql.write(
      () => this.find(name) ?? this.#sql.run('INSERT INTO room (name) VALUES (?)', name),
    );
  }

  add(room: Room): void {
    this.#sql.write(() => {
      if (this.find(room.name)) throw nameTaken(room.name);
      this.ensure(room.name);
      this.update(room.name, room);
    });
  }

  update(name: string, room: Room): void {
    this.#sql.write(() => {
      const id = this.#require(name);
      if ((this.find(room.name) ?? id) !== id) throw nameTaken(room.name);
      this.#sql.run(
        `UPDATE room SET name = :name, width_m = :widthM, length_m = :lengthM,
          router_distance_m = :routerDistanceM, router_height_m = :routerHeightM, notes = :notes
        WHERE id = :id`,
        { ...room, id },
      );
    });
  }

  remove(name: string): void {
    this.#sql.write(() => {
      const id = this.#require(name);
      if (this.#sql.get('SELECT 1 FROM recording WHERE room_id = ?', id)) {
        throw new Failure('conflict', `“${name}” still has recordings.`, 'Delete them in Review first.');
      }
      this.#sql.run('DELETE FROM room WHERE id = ?', id);
    });
  }

  #require(name: string): number {
    const id = this.find(name);
    if (!id) throw new Failure('not-found', `This study has no room named “${name}”.`);
    return id;
  }
}

function nameTaken(name: string): Failure {
  return new Failure('conflict', `There is already a room named “${name}”.`, 'Choose another name.');
}
