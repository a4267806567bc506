<!-- @component Boosts while it is held, or Space is, or a gamepad's A. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { onGamepad } from '$lib/platform/gamepad';
  import { isShortcut, touchScreen } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import { BOLT } from '../icons';
  import { fieldOf, type SnakeTypes } from '../rules';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const boosting = $derived(fieldOf(play.state).things.boosting);
  const hold = (held: boolean, time?: number): unknown => play.act(held ? 'boost' : 'ease', time);

  function onkey(event: KeyboardEvent): void {
    const held = event.type === 'keydown';
    if (event.code !== 'Space' || (held && isShortcut(event)) || play.phase.is !== 'playing')
      return;
    event.preventDefault();
    hold(held, event.timeStamp);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    hold(true, event.timeStamp);
  }

  $effect(() => onGamepad((button, down) => void (button === 'a' && hold(down))));
</script>

<svelte:window onkeydown={onkey} onkeyup={onkey} />

<!-- A click that no pointer made comes from a screen reader, which cannot hold a button. -->
<button
  class={['button', { primary: boosting }]}
  aria-pressed={boosting}
  {onpointerdown}
  onlostpointercapture={({ timeStamp }) => hold(false, timeStamp)}
  onclick={({ detail }) => detail === 0 && hold(!boosting)}
  oncontextmenu={(event) => event.preventDefault()}
>
  <Icon path={BOLT} />{touchScreen.current ? t('snake.holdToBoost') : t('snake.spaceToBoost')}
</button>

<style>
  button {
    flex: none;
    touch-action: none;
    user-select: none;
  }

  @media (pointer: coarse) {
    button:not(.primary) {
      background: var(--surface);
    }

    button {
      align-self: start;
      min-height: 56px;
      margin-bottom: 8px;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    button {
      flex-direction: column;
      align-self: center;
      max-width: 6rem;
    }
  }
</style>
