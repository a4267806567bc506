<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import type { FieldTypes } from '../rules/state';
  import type { Controls } from '../input/controls';
  import { asKey } from '../input/pointer';
  import Preview from '../board/Preview.svelte';
  import Tray from './Tray.svelte';

  let { play, controls, flat }: { play: Play<FieldTypes>; controls?: Controls; flat: boolean } =
    $props();

  const shape = $derived(play.state.held);
  const used = $derived(play.state.holdUsed);
</script>

<button
  aria-label={t('blocks.held', { shape: shape ?? 'none' })}
  aria-disabled={used}
  disabled={play.watching}
  {@attach controls && asKey(controls, 'hold')}
>
  <Tray title={t('blocks.commands.hold')} {flat}>
    <span class={{ used }}><Preview form={shape && { shape, rotation: 0 }} /></span>
  </Tray>
</button>

<style>
  button {
    min-width: var(--touch);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    cursor: pointer;
    touch-action: none;
  }

  .used {
    filter: grayscale(1);
    opacity: 0.5;
  }
</style>
