import type { Check, CheckId } from '../../../contract/features/rig.ts';
import { Failure } from '../../../core/failure.ts';

/** In the order in which they are made. */
export const CHECK_TITLES: Record<CheckId, string> = {
  login: 'Login',
  'two-routers': 'Two routers',
  cable: 'Wired connection',
  device: 'CSI device',
  sender: 'Sending program',
  'other-readers': 'No other reader',
  association: 'Association',
  channel: 'Channel',
  'rate-pin': 'Pinned rate',
  sending: 'Sending',
  records: 'Records arrive',
  format: 'Record format',
  lengths: 'Record lengths',
  csi: 'Records hold CSI',
  loss: 'Packet rate',
  shape: 'Steady shape',
  'odd-records': 'Sound records',
  antennas: 'Antennas',
  clock: 'Radio clock',
};

export type Verdict = Pick<Check, 'status' | 'finding' | 'remedy'>;

export function passed(finding: string): Verdict {
  return { status: 'passed', finding, remedy: null };
}

export function warning(finding: string, remedy: string): Verdict {
  return { status: 'warning', finding, remedy };
}

export function failed(finding: string, remedy: string): Verdict {
  return { status: 'failed', finding, remedy };
}

export function skipped(finding: string): Verdict {
  return { status: 'skipped', finding, remedy: null };
}

export function checksOf(verdicts: Partial<Record<CheckId, Verdict>>): Check[] {
  return (Object.keys(verdicts) as CheckId[]).map((id) => ({
    id,
    title: CHECK_TITLES[id],
    ...verdicts[id]!,
  }));
}

export function hasFailed({ status }: Verdict): boolean {
  return status === 'failed';
}

/** Throws the first failure, with its remedy. */
export function insistOn(verdicts: readonly Verdict[]): void {
  const failure = verdicts.find(hasFailed);
  if (failure) throw new Failure('refused', failure.finding, failure.remedy ?? undefined);
}
