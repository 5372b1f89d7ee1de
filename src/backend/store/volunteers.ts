import type { Volunteer } from '../../contract/features/people.ts';
import { Failure } from '../../core/failure.ts';
import { byName } from '../../core/words.ts';
import type { Connection } from './connection.ts';

export class VolunteerTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  list(): Volunteer[] {
    const volunteers = this.#sql.all<Volunteer>(
      'SELECT code, age, height_cm AS heightCm, gender, consent_date AS consentDate FROM volunteer',
    );
    return volunteers.sort((a, b) => byName(a.code, b.code));
  }

  find(code: string): number | undefined {
    return this.#sql.column<number>('SELECT id FROM volunteer WHERE code = ?', code)[0];
  }

  /** The same in the study and in its backups, whereas a code can be changed or given to someone else. */
  uidOf(code: string): string | undefined {
    return this.#sql.column<string>('SELECT uid FROM volunteer WHERE code = ?', code)[0];
  }

  codeOf(uid: string): string | undefined {
    return this.#sql.column<string>('SELECT code FROM volunteer WHERE uid = ?', uid)[0];
  }

  /** The volunteer's id, adding them if they are new; null for nobody. */
  ensure(code: string | null): number | null {
    if (code === null) return null;
    return (
      this.find(code) ?? this.#sql.write(() => this.#sql.run('INSERT INTO volunteer (code) VALUES (?)', code))
    );
  }

  add(volunteer: Volunteer): void {
    this.#sql.write(() => {
      if (this.find(volunteer.code)) throw codeTaken(volunteer.code);
      this.ensure(volunteer.code);
      this.update(volunteer.code, volunteer);
    });
  }

  update(code: string, volunteer: Volunteer): void {
    this.#sql.write(() => {
      const id = this.find(code);
      if (!id) throw new Failure('not-found', `This study has no volunteer “${code}”.`);
      if ((this.find(volunteer.code) ?? id) !== id) throw codeTaken(volunteer.code);
      this.#sql.run(
        `UPDATE volunteer SET code = :code, age = :age, height_cm = :heightCm, gender = :gender,
          consent_date = :consentDate
        WHERE id = :id`,
        { ...volunteer, id },
      );
    });
  }
}

function codeTaken(code: string): Failure {
  return new Failure('conflict', `There is already a volunteer “${code}”.`, 'Choose another code.');
}
