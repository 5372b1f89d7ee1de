import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import type { ModelNeed } from '../../../contract/features/learning.ts';
import type { Prediction } from '../../../core/models/pipeline.ts';
import type { StudioContext } from '../../context.ts';
import { portEndpoint } from '../../jobs/port-endpoint.ts';
import type { Stretch } from '../../store/packets.ts';
import type { Advice } from './advice-job.ts';

/** A loaded model answers in milliseconds. A walk is saved without one that has not by now. */
const PATIENCE_MS = 3000;

type Context = Pick<StudioContext, 'store' | 'jobs' | 'log'>;

/** Asks the room's model about a walk. It runs in a thread of its own, so that no model can stall capture. */
export class Adviser {
  readonly #context: Context;
  #thread: { port: MessagePort; advice: Remote<Advice> } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Loads the model while the volunteer walks. */
  prepare(need: ModelNeed): void {
    const model = this.#context.store.models.current(need);
    if (model) void this.#ask((advice) => advice.load(model.id));
  }

  /** Null where the room has no model that knows the label and takes such packets. */
  async predict(need: ModelNeed, label: string, stretch: Stretch): Promise<Prediction | null> {
    const model = this.#context.store.models.current(need);
    if (!model?.labels.includes(label)) return null;
    return this.#ask((advice) => advice.predict(model.id, stretch));
  }

  close(): void {
    this.#thread?.port.close();
    this.#thread = undefined;
  }

  async #ask<Answer>(question: (advice: Remote<Advice>) => Promise<Answer>): Promise<Answer | null> {
    try {
      return await Promise.race([question(this.#advice()), sleep(PATIENCE_MS, null, { ref: false })]);
    } catch (error) {
      this.#context.log.error(error, "The room's model gave no opinion");
      return null;
    }
  }

  #advice(): Remote<Advice> {
    if (this.#thread) return this.#thread.advice;
    const { port1, port2 } = new MessageChannel();
    this.#thread = { port: port1, advice: wrap<Advice>(portEndpoint(port1)) };
    this.#context.jobs.run('advise', port2).catch((error: unknown) => {
      this.#context.log.error(error, "The thread for the room's model failed");
      this.close();
    });
    return this.#thread.advice;
  }
}
