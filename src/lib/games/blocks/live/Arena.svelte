<!-- @component All the room under the status bar: a surface for gestures, or a home for buttons. -->
<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import { isModern } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';
  import type { Controls } from '../input/controls';
  import type { Layout } from './layout';
  import Pad from '../input/Pad.svelte';
  import Playfield from './Playfield.svelte';
  import { readGestures } from '../input/pointer';

  let { play, controls, layout }: { play: Play<BlocksTypes>; controls: Controls; layout: Layout } =
    $props();

  const gestures = readGestures({
    send: (action, time) => play.act(action, time),
    cell: () => layout.cell,
    piece: () => play.state.counts.pieces,
  });
</script>

<div
  class={['arena', layout.pad]}
  style:--button="{layout.button}px"
  role="presentation"
  oncontextmenu={(event) => event.preventDefault()}
  {@attach !layout.pad && !play.watching && gestures}
>
  <div class="middle"><Playfield {play} {controls} {layout} /></div>
  {#if layout.pad}
    {const hold = $derived(isModern(play.run.options) ? (['hold'] as const) : [])}
    <Pad {controls} buttons={['left', 'right', ...hold, 'down']} />
    <Pad {controls} buttons={['turnLeft', 'turnRight', 'turnHalf', 'drop']} />
  {/if}
</div>

<style>
  .arena {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    touch-action: none;
  }

  .middle {
    place-self: center;
  }

  .below {
    grid-template: minmax(0, 1fr) calc(2 * var(--button) + 6px) / repeat(2, minmax(0, 220px));
    justify-content: space-between;
    gap: 6px 18px;
  }

  .below .middle {
    grid-column: 1 / -1;
  }

  .beside {
    grid-template: 100% / minmax(0, calc(var(--button) * 2.6)) auto minmax(
        0,
        calc(var(--button) * 2.6)
      );
    align-items: end;
    justify-content: space-between;
    gap: 8px;
  }

  .beside .middle {
    grid-area: 1 / 2;
  }
</style>
