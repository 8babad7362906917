import type { Variables } from '../../../trace/events.ts';
import type { Watch } from '../../worker/watch.ts';
import { snapshot } from './snapshot.ts';

/**
 * Variables by name, with a getter for each that an inner function assigns to. The compiled code
 * passes `false` when nothing is being recorded.
 */
export type Values = Record<string, unknown> | false;

/** Reads the innermost call's variables, and has those watched that a deeper call could change. */
export function describe(values: Values, watch: Watch): Variables {
  watch.look();
  return Object.keys(values).map((name) => {
    const { get, value } = Object.getOwnPropertyDescriptor(values, name)!;
    if (get) return watch.hold(name, get, () => snapshot(get()));
    const canChange = typeof value === 'object' && value !== null;
    return canChange ? watch.hold(name, value, () => snapshot(value)) : [name, snapshot(value)];
  });
}
