<!-- @component What the player is to do next, between the way back to the editor and the pad's switch. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import { PENCIL } from '$lib/ui/icons';
  import { foodNeeded } from '../rules/food';
  import { isTrial } from '../rules/options';
  import { fieldOf, type SnakeTypes } from '../rules';
  import { showPad } from '../preferences/preferences';
  import { PAD } from '../icons';
  import { endingInWords } from '../words';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const inMaze = $derived(play.run.options.mode === 'maze');
  const needed = $derived(foodNeeded(fieldOf(play.state)));
  const started = $derived(fieldOf(play.state).started);
  const dizzy = $derived(fieldOf(play.state).snakes[0].dizzy > 0);

  const caption = $derived.by(() => {
    const { ending, things } = fieldOf(play.state);
    if (ending) return endingInWords(ending);
    if (!started)
      return touchScreen.current && !showPad.value
        ? t('snake.swipeToStart')
        : t('snake.pressToStart');
    if (dizzy) return t('snake.dizzy');
    if (!inMaze) return '';
    if (things.keys.length > 0) return t('snake.findKeys', { count: things.keys.length });
    return needed > 0 ? t('snake.eatToOpen', { count: needed }) : t('snake.exitOpen');
  });
</script>

<div class="caption">
  {#if isTrial(play.run.options)}
    <a
      class="button icon"
      href={resolve('/snake/editor/')}
      aria-label={t('snake.backToEditor')}
      title={t('snake.backToEditor')}
    >
      <Icon path={PENCIL} />
    </a>
  {/if}
  <p role="status" class={{ calling: !started || dizzy || (inMaze && needed === 0) }}>
    {caption}
  </p>
  <!-- In play it would lie under a steering thumb, where one slip takes the pad away. -->
  <button
    class={['button icon', { quiet: !showPad.value }]}
    style:visibility={started ? 'hidden' : null}
    aria-label={t('snake.pad')}
    title={t('snake.pad')}
    aria-pressed={showPad.value}
    onclick={() => (showPad.value = !showPad.value)}
  >
    <Icon path={PAD} />
  </button>
</div>

<style>
  .caption {
    display: grid;
    grid-template-columns: var(--touch) 1fr var(--touch);
    align-items: center;
    justify-items: center;
    gap: 4px;
    width: 100%;
  }

  p {
    grid-column: 2;
    width: 100%;
    color: var(--muted);
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .calling {
    color: var(--accent);
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .caption {
      grid-template-columns: auto;
      justify-content: center;
    }

    p {
      display: grid;
      grid-column: 1;
      align-content: center;
      width: 5.5rem;
      height: 6em;
    }
  }
</style>
