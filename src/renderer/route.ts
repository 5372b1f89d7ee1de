import { SCREEN_NAMES, type ScreenName } from '../contract/screens.ts';
import { Observable, useObservable } from './observable.ts';

export interface Route {
  screen: ScreenName;
  parameters: URLSearchParams;
}

function currentRoute(): Route {
  const [path, query] = location.hash.slice('#/'.length).split('?');
  return {
    screen: SCREEN_NAMES.find((name) => name === path) ?? 'capture',
    parameters: new URLSearchParams(query),
  };
}

const route = new Observable(currentRoute());
addEventListener('hashchange', () => route.set(currentRoute()));

export function useRoute(): Route {
  return useObservable(route);
}

export function linkTo(screen: ScreenName, parameters?: Record<string, string> | string[][]): string {
  return parameters ? `#/${screen}?${new URLSearchParams(parameters)}` : `#/${screen}`;
}

export function navigate(screen: ScreenName, parameters?: Record<string, string> | string[][]): void {
  location.hash = linkTo(screen, parameters);
}

/** Opens Review on just these walks. `title` says what they have in common. */
export function showWalks(ids: readonly number[], title: string): void {
  navigate('review', { ids: ids.join(','), title });
}
