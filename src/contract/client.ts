import type { Call, CommandName, InputArguments, Output } from './commands.ts';
import { type Reply, unwrap } from './errors.ts';
import type { Events, On, StudioEvent } from './events.ts';

/** The backend as a transport carries it: structured-clone values only, and errors as data. */
export interface Endpoint {
  request(name: string, input: unknown): Promise<Reply>;
  subscribe(listener: (event: StudioEvent) => void): () => void;
}

export interface Client {
  call: Call;
  on: On;
}

export function callThrough(request: Endpoint['request']): Call {
  return async <Name extends CommandName>(name: Name, ...[input]: InputArguments<Name>) =>
    unwrap(await request(name, input)) as Output<Name>;
}

export function clientOf({ request, subscribe }: Endpoint): Client {
  return {
    call: callThrough(request),
    on: (name, listener) =>
      subscribe((event) => {
        if (event.name === name) listener(event.payload as Events[typeof name]);
      }),
  };
}
