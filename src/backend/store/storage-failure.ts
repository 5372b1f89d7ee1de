import Sqlite from 'better-sqlite3';
import { Failure } from '../../core/failure.ts';

export function notAStudy(path: string): Failure {
  return new Failure(
    'bad-input',
    `${path} is not a Walkwave study.`,
    'Choose a .walkwave file. A capture goes into a study by importing it.',
  );
}

/** Words SQLite's errors for the user where the cause is theirs to mend; passes others through. */
export function storageFailure(error: unknown, path: string): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  switch (error.code.split('_')[1]) {
    case 'FULL':
      return new Failure(
        'storage',
        `The disk that holds ${path} is full.`,
        'Free some space, then try again.',
      );
    case 'IOERR':
      return new Failure(
        'storage',
        `${path} could not be read or written.`,
        'Check that its disk is connected and has space.',
      );
    case 'READONLY':
    case 'CANTOPEN':
      return new Failure(
        'storage',
        `${path} cannot be opened for writing.`,
        'Check that it is a file, in a folder that you may write to.',
      );
    case 'BUSY':
      return new Failure(
        'conflict',
        `Another program is writing to ${path}.`,
        'Let it finish, then try again.',
      );
    case 'CORRUPT':
      return new Failure('corrupt', `${path} is damaged.`, 'Keep a copy of it, and open its latest backup.');
    case 'NOTADB':
      return notAStudy(path);
    default:
      return error;
  }
}
