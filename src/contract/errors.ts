import { Failure, type FailureCode } from '../core/failure.ts';

/** Errors cross process and thread boundaries as data, because those strip an Error's own fields. */
export interface Problem {
  code: FailureCode;
  message: string;
  hint?: string | undefined;
}

export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; problem: Problem };

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return { code: error.code, message: error.message, hint: error.hint };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}

export function unwrap<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  throw new Failure(reply.problem.code, reply.problem.message, reply.problem.hint);
}
