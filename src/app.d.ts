import type { NewRun } from '$lib/shell/setup/start';

declare global {
  namespace App {
    interface PageState {
      /** What the play page is to begin. It travels with the navigation, so play needs no storage. */
      newRun?: NewRun;
    }
  }
}
