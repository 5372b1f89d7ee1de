import {
  keepPreviousData,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { CommandName, Input, InputArguments, Output } from '../contract/commands.ts';
import type { EventName, Events } from '../contract/events.ts';
import { call, on } from './client.ts';
import { toastError } from './ui/toast.tsx';

export const queryClient = new QueryClient({
  // The backend is on this computer, so being offline does not matter, and it says when answers go stale.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, staleTime: Number.POSITIVE_INFINITY, gcTime: 10_000 },
    mutations: { networkMode: 'always' },
  },
});

on('study.changed', () => void queryClient.invalidateQueries({ predicate: ({ meta }) => !meta?.immutable }));

interface QueryOptions {
  enabled?: boolean;
  /** The answer to this input never changes, as with a revision's packets. */
  immutable?: boolean;
  /** Go on showing the last answer while the one for a new input is on its way. */
  keepLast?: boolean;
}

/** A command's answer, asked for again whenever the study changes. */
export function useAnswer<Name extends CommandName>(
  name: Name,
  input?: Input<Name>,
  { enabled = true, immutable = false, keepLast = false }: QueryOptions = {},
): UseQueryResult<Output<Name>> {
  return useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: () => call(name, ...([input] as InputArguments<Name>)),
    enabled,
    meta: { immutable },
    ...(keepLast && { placeholderData: keepPreviousData }),
  });
}

/** An answer that an event keeps up to date, such as the state of a service. */
export function usePushedAnswer<Name extends CommandName & EventName>(
  name: Name,
): UseQueryResult<Output<Name>> {
  useEvent(name, (payload) => {
    // A reply still on its way may be older than this.
    void queryClient.cancelQueries({ queryKey: [name] }, { revert: false, silent: true });
    queryClient.setQueryData([name, undefined], payload);
  });
  return useAnswer(name, undefined, { immutable: true });
}

/** A command to send on the user's say. A failure becomes a toast, unless the caller shows `error` itself. */
export function useCommand<Name extends CommandName>(
  name: Name,
  { showsError = false } = {},
): UseMutationResult<Output<Name>, Error, Input<Name>> {
  return useMutation({
    mutationFn: (input: Input<Name>) => call(name, ...([input] as InputArguments<Name>)),
    onError: (error) => showsError || toastError(error),
  });
}

export function useEvent<Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => on(name, (payload) => onEvent(payload)), [name]);
}
