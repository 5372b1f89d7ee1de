import { PALETTES, type Palette } from '../../core/figures/figure.ts';
import { Observable, useObservable } from '../observable.ts';

export type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light');
const theme = new Observable(systemTheme());

function apply(): void {
  const chosen = localStorage.getItem('theme') as Theme | null;
  document.documentElement.dataset.theme = chosen ?? '';
  theme.set(chosen ?? systemTheme());
}

systemIsDark.addEventListener('change', apply);
apply();

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(chosen: Theme): void {
  if (chosen === systemTheme()) localStorage.removeItem('theme');
  else localStorage.setItem('theme', chosen);
  apply();
}

export function useTheme(): Theme {
  return useObservable(theme);
}

/** For canvases, which cannot read the CSS tokens. */
export function usePalette(): Palette {
  return PALETTES[useTheme()];
}
