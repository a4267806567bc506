<!-- @component How the players of a run that has just ended stand in its table's tally. -->
<script lang="ts">
  import type { Figures } from '$lib/records/queries/figures';
  import { tallyOf } from '$lib/records/queries/tally';
  import Tally from '../names/Tally.svelte';
  import type { Recording } from '../saves/recording.svelte';

  let { recording }: { recording: Recording } = $props();
  let rows: Figures['tally'] = $state.raw([]);

  // Each write sets a new status, so the rows follow a name as it is typed.
  $effect(() => {
    if (recording.status.is !== 'saved') return;
    const { game, table, names } = recording.record;
    const players = names.map((name, seat) => name || seat);
    let current = true;
    tallyOf(game, table).then(
      (all) => current && (rows = all.filter(([player]) => players.includes(player))),
      // The history has the tally too.
      () => {},
    );
    return () => (current = false);
  });
</script>

<Tally {rows} />
