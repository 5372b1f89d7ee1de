import { type ReactElement, useEffect, useId } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Observable } from '../observable.ts';

export interface KeyBinding {
  /** Alternatives, such as ['space', 'pagedown'] or ['mod+z']. `mod` is Ctrl, or ⌘ on a Mac. */
  keys: readonly string[];
  description: string;
  /** Told which of `keys` was pressed. */
  action(key: string): void;
  enabled?: boolean;
  /** Go on firing while it is held, as for moving through a list. */
  repeats?: boolean;
}

export interface KeyGroup {
  title: string;
  bindings: Pick<KeyBinding, 'keys' | 'description'>[];
}

/** The keys now in force, for the help that ? opens. */
export const keyGroups = new Observable<ReadonlyMap<string, KeyGroup>>(new Map());

/** Binds keys for as long as it is rendered. They rest while a text field, list box, menu or dialog has focus. */
export function Keys({
  title,
  bindings,
}: {
  title: string;
  bindings: readonly KeyBinding[];
}): ReactElement[] {
  const id = useId();
  const listing = JSON.stringify({
    title,
    bindings: bindings.map(({ keys, description }) => ({ keys, description })),
  });
  useEffect(() => {
    keyGroups.set(new Map(keyGroups.get()).set(id, JSON.parse(listing)));
    return () => keyGroups.set(new Map([...keyGroups.get()].filter(([other]) => other !== id)));
  }, [id, listing]);
  return bindings.flatMap((binding) =>
    binding.keys.map((key) => <Key key={`${key} ${binding.description}`} name={key} binding={binding} />),
  );
}

function Key({ name, binding }: { name: string; binding: KeyBinding }): null {
  useHotkeys(name, (event) => (binding.repeats || !event.repeat) && binding.action(name), {
    enabled: binding.enabled ?? true,
    preventDefault: true,
    // Letters and signs follow the keyboard's layout. Digits and named keys go by position.
    useKey: /(^|\+)\D$/.test(name),
    ignoreModifiers: name === '?',
    enableOnFormTags: ['input'],
    ignoreEventWhen: belongsToFocusedControl,
  });
  return null;
}

function belongsToFocusedControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role="dialog"], [role="menu"], input:not([type="checkbox"])')) return true;
  return key === 'Enter' ? target.matches('button, a, summary') : key === ' ' && target.matches('input');
}
