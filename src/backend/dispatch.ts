import type { Endpoint } from '../contract/client.ts';
import type { CommandTable, Handlers } from '../contract/command.ts';
import { replyOf } from '../contract/errors.ts';
import { Failure } from '../core/failure.ts';
import { validated } from '../core/validated.ts';
import type { Log } from './context.ts';

/** Checks a request's input, runs its handler, and answers with a value or a problem. */
export function dispatcher<Table extends CommandTable>(
  table: Table,
  handlers: Handlers<Table>,
  log: Log,
): Endpoint['request'] {
  return (name, input) =>
    replyOf(async () => {
      if (!Object.hasOwn(table, name)) throw new Failure('not-found', `There is no command named ${name}.`);
      const handler = handlers[name] as (input: unknown) => unknown;
      try {
        return await handler(validated(table[name]!.input, input));
      } catch (error) {
        // The input is left out: it can hold a password.
        if (!(error instanceof Failure)) log.error(error, `${name} failed`);
        throw error;
      }
    });
}
