import { useIsMutating, useMutation, useMutationState } from '@tanstack/react-query';
import { useState } from 'react';
import type { CommandName, Input, InputArguments, Output } from '../contract/commands.ts';
import { problemOf } from '../contract/errors.ts';
import type { Progress } from '../core/progress.ts';
import { call } from './client.ts';
import { useEvent } from './queries.ts';

export interface BackendJob<Name extends CommandName> {
  /** Null unless it is running. */
  progress: Progress | null;
  result: Output<Name> | undefined;
  error: unknown;
  run(input: Omit<NonNullable<Input<Name>>, 'jobId'>): void;
  cancel(): void;
}

/** A long command that takes a `jobId`. It goes on, and is found again, when the screen is left. */
export function useJob<Name extends CommandName>(name: Name): BackendJob<Name> {
  const jobId = `${name}@${performance.timeOrigin}`;
  const mutationKey = [jobId];
  const [progress, setProgress] = useState<Progress | null>(null);
  useEvent('job.progress', (report) => report.jobId === jobId && setProgress(report));
  const { mutate } = useMutation({
    mutationKey,
    mutationFn: (input: object) => call(name, ...([{ ...input, jobId }] as InputArguments<Name>)),
    onSettled: () => setProgress(null),
  });
  const running = useIsMutating({ mutationKey }) > 0;
  const last = useMutationState({ filters: { mutationKey } }).at(-1);
  return {
    progress: running ? (progress ?? { stage: 'Working', fraction: 0 }) : null,
    result: last?.data as Output<Name> | undefined,
    error: last?.error && problemOf(last.error).code !== 'cancelled' ? last.error : undefined,
    run: mutate,
    cancel: () => void call('job.cancel', { jobId }),
  };
}
