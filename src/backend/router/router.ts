import type { Client, ClientChannel } from 'ssh2';
import { ROLE_NAMES, type Role } from '../../contract/features/rig.ts';
import { Failure } from '../../core/failure.ts';
import { commandLine, type ScriptName } from './scripts.ts';

/** A script that is running. It has no terminal, which would corrupt binary output. */
export interface RemoteProcess {
  channel: ClientChannel;
  /** Its exit status; null after a signal or a lost connection. Both outputs must be read for it to settle. */
  exited: Promise<number | null>;
}

const SCRIPT_TIMEOUT_MS = 30_000;
const MOST_OUTPUT_CHARACTERS = 1_000_000;

/** One SSH connection. */
export class Router {
  readonly role: Role;
  /** "access point" or "client". */
  readonly name: string;
  readonly hostKey: string;
  readonly #client: Client;
  #open = true;

  constructor(role: Role, hostKey: string, client: Client) {
    this.role = role;
    this.name = ROLE_NAMES[role];
    this.hostKey = hostKey;
    this.#client = client;
    client.on('error', () => this.close()).on('close', () => this.close());
  }

  get open(): boolean {
    return this.#open;
  }

  async spawn(script: ScriptName, ...values: (string | number)[]): Promise<RemoteProcess> {
    try {
      return await new Promise((resolve, reject) => {
        this.#client.exec(commandLine(script, values), (error, channel) => {
          if (error) return reject(error);
          // Writing to a script that has just ended is an error that `exited` already reports.
          channel.on('error', () => {});
          const exited = new Promise<number | null>((settle) => {
            channel.on('close', (status?: number | null) => settle(status ?? null));
          });
          resolve({ channel, exited });
        });
      });
    } catch {
      throw this.lost();
    }
  }

  /** Runs a script to its end and answers with what it printed. */
  async run(script: ScriptName, values: readonly (string | number)[] = [], input = ''): Promise<string> {
    const timeout = setTimeout(() => this.close(), SCRIPT_TIMEOUT_MS);
    try {
      const { channel, exited } = await this.spawn(script, ...values);
      const printed = { output: '', errors: '' };
      const keep = (kind: keyof typeof printed) => (text: string) => {
        if (printed[kind].length < MOST_OUTPUT_CHARACTERS) printed[kind] += text;
      };
      channel.setEncoding('utf8').on('data', keep('output'));
      channel.stderr.setEncoding('utf8').on('data', keep('errors'));
      channel.end(input);
      const status = await exited;
      if (status === 0) return printed.output;
      if (status === null) throw this.lost();
      throw new Failure(
        'refused',
        `The ${this.name} could not run “${script}”: ${printed.errors.trim().slice(0, 300) || `status ${status}`}.`,
        'Check that it runs OpenWrt with the Atheros CSI Tool, and that you log in as root.',
      );
    } finally {
      clearTimeout(timeout);
    }
  }

  lost(): Failure {
    return new Failure(
      'unreachable',
      `The connection to the ${this.name} was lost.`,
      'Check its power and its cable.',
    );
  }

  /** Drops the socket outright, since a polite goodbye on a dead link would wait for minutes. */
  close(): void {
    this.#open = false;
    this.#client.destroy();
  }
}
