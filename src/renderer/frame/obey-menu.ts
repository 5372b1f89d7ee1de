import type { MenuAction } from '../../contract/bridge.ts';
import type { ScreenName } from '../../contract/screens.ts';
import { navigate } from '../route.ts';
import { backUp, newStudy, openStudy, stepHistory } from './study-actions.ts';

export function obeyMenu(action: MenuAction): void {
  if (action === 'new-study') void newStudy();
  else if (action === 'open-study') void openStudy();
  else if (action === 'back-up') void backUp();
  else if (action === 'undo' || action === 'redo') stepFocusedHistory(action);
  else if (action.startsWith('go:')) navigate(action.slice('go:'.length) as ScreenName);
}

/** While a field is being typed in, Undo means its text and not the study. */
function stepFocusedHistory(step: 'undo' | 'redo'): void {
  if (document.activeElement?.matches(':read-write')) document.execCommand(step);
  else void stepHistory(step);
}
