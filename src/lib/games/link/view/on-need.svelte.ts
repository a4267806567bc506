import type * as Module from './extras';

type Extras = typeof Module;

/** Reactive, and empty until they have loaded. A component that is not here yet draws nothing. */
export const extras: Partial<Extras> = $state({});

let loading: Promise<Extras> | undefined;

export function loadExtras(): Promise<Extras> {
  return (loading ??= import('./extras').then(
    (loaded) => Object.assign(extras, loaded),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));
}
