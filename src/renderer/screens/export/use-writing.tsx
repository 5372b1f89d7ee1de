import { type ReactNode, useState } from 'react';
import type { Input } from '../../../contract/commands.ts';
import { problemOf } from '../../../contract/errors.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, Notice, ProgressBar } from '../../ui/feedback.tsx';
import { type BackendJob, useJob } from '../../use-job.ts';

type Writer = 'export.run' | 'report.write';
type Request<Name extends Writer> = Omit<NonNullable<Input<Name>>, 'jobId'>;

interface Writing<Name extends Writer> extends Pick<BackendJob<Name>, 'result' | 'run'> {
  busy: boolean;
  /** Its progress or its error. Where something is in the way, it offers to replace that. */
  status: ReactNode;
}

/** A job that writes files, and never replaces any without asking. */
export function useWriting<Name extends Writer>(name: Name): Writing<Name> {
  const { progress, result, error, run, cancel } = useJob(name);
  const [request, setRequest] = useState<Request<Name>>();
  const problem = error ? problemOf(error) : undefined;
  let status: ReactNode = <ErrorNotice error={error} />;
  if (progress) status = <ProgressBar progress={progress} onCancel={cancel} />;
  else if (problem?.code === 'conflict' && request) {
    const replace = (
      <Button variant="danger" onClick={() => run({ ...request, replace: true })}>
        Replace
      </Button>
    );
    status = (
      <Notice tone="warning" title={problem.message} actions={replace}>
        Nothing has been changed. Replace it, or choose another place.
      </Notice>
    );
  }
  return {
    busy: progress !== null,
    result,
    status,
    run(next) {
      setRequest(next);
      run(next);
    },
  };
}
