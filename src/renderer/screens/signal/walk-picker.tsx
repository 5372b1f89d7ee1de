import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigate } from '../../route.ts';
import { IconButton } from '../../ui/button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import styles from './signal.module.css';

function showWalk(id: number): void {
  navigate('signal', { walk: String(id) });
}

/** `ids` ascend. */
export function WalkPicker({ ids, id }: { ids: readonly number[]; id: number }): ReactElement {
  const previous = ids.findLast((other) => other < id);
  const next = ids.find((other) => other > id);
  const go = (to: number | null | undefined): void => void (to && ids.includes(to) && showWalk(to));
  return (
    <>
      <div className={styles.walkNumber}>
        <NumberField
          label="Walk"
          labelPlace="beside"
          step={1}
          min={ids[0]}
          max={ids.at(-1)}
          value={id}
          onChange={go}
        />
      </div>
      <IconButton
        icon={ChevronLeft}
        label="Previous walk"
        variant="plain"
        disabled={!previous}
        onClick={() => go(previous)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next walk"
        variant="plain"
        disabled={!next}
        onClick={() => go(next)}
      />
      <Keys
        title="Walk"
        bindings={[
          { keys: ['left'], description: 'Previous walk', action: () => go(previous), repeats: true },
          { keys: ['right'], description: 'Next walk', action: () => go(next), repeats: true },
        ]}
      />
    </>
  );
}
