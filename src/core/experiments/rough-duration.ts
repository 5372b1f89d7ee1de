import { counted } from '../words.ts';

/** "about 25 minutes", to no more digits than a guess deserves. */
export function roughDuration(seconds: number): string {
  const minutes = seconds / 60;
  if (minutes >= 90) return `about ${counted(Math.round(minutes / 60), 'hour')}`;
  return `about ${counted(minutes < 10 ? Math.ceil(minutes) : Math.round(minutes / 5) * 5, 'minute')}`;
}
