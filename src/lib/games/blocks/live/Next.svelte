<!-- @component The pieces to come. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { isModern } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';
  import Preview from '../board/Preview.svelte';
  import Tray from './Tray.svelte';

  let { play }: { play: Play<BlocksTypes> } = $props();

  const rows = $derived(isModern(play.run.options) ? 2 : 4);
  const next = $derived(play.state.queue.next);
  /** The first hold takes a piece from the queue too. */
  const dealt = $derived(play.state.counts.pieces + (play.state.held ? 1 : 0));
  // A piece keeps its slot in a ring as it moves up, so each deal redraws one preview and not five.
  const ring = $derived.by(() => {
    const cut = next.length - (dealt % next.length);
    return [...next.slice(cut), ...next.slice(0, cut)];
  });
</script>

<div role="img" aria-label="{t('blocks.next')}: {next.map(({ shape }) => shape).join(', ')}">
  <Tray title={t('blocks.next')}>
    {#each ring as form, slot (slot)}
      <span style:order={next.indexOf(form)}><Preview {form} {rows} /></span>
    {/each}
  </Tray>
</div>
