import type { CommandTable, Handlers } from '../contract/command.ts';
import type { Emit, On } from '../contract/events.ts';
import type { Clock } from './clock.ts';
import type { JobRunner } from './jobs/job-runner.ts';
import type { Store } from './store/store.ts';

export interface Log {
  info(message: string): void;
  error(error: unknown, message: string): void;
}

/** The operating system's protection for secrets. */
export interface Vault {
  /** Null where nothing safe is on offer; the secret must then not be kept. */
  seal(secret: string): Promise<string | null>;
  unseal(sealed: string): Promise<string>;
}

/** What a shell provides to the backend. */
export interface Host {
  /** For what belongs to this computer and not to a study: rig settings, host keys, recent files. */
  settingsFolder: string;
  /** Entry files, which a build moves: for job threads, and for the process that runs tfjs-node. */
  jobThread: URL;
  nativeProcess: URL;
  clock: Clock;
  log: Log;
  vault?: Vault;
}

export interface StudioContext extends Host {
  store: Store;
  jobs: JobRunner;
  emit: Emit;
  on: On;
}

export interface Service<Table extends CommandTable> {
  handlers: Handlers<Table>;
  close?(): void | Promise<void>;
}
