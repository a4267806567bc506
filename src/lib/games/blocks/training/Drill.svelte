<!-- @component After a fault in the drill: the shortest keys to the place that is outlined on the field. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Control } from '../input/controls';
  import { ICONS } from '../input/Pad.svelte';
  import type { FinesseKey } from '../rules/finesse';
  import type { FieldTypes } from '../rules/state';
  import { keyNames, scheme } from '../settings';

  const SLIDES: Partial<Record<FinesseKey | Control, string>> = {
    slideLeft: 'M4 5v14M21 12H8M13 7l-5 5 5 5',
    slideRight: 'M20 5v14M3 12h13M11 7l5 5-5 5',
  };

  let { play }: { play: Play<FieldTypes> } = $props();

  const retry = $derived(play.outcome ? null : play.state.retry);
  const controlOf = (key: FinesseKey | 'drop'): Control =>
    key === 'slideLeft' ? 'left' : key === 'slideRight' ? 'right' : key;

  /** Among gestures a tap is a turn, and nothing is held. */
  function wordsFor(key: FinesseKey | 'drop'): string {
    const dragged = key !== 'drop' && key !== 'turnLeft' && key !== 'turnRight';
    return dragged && touchScreen.current && scheme.value === 'gestures'
      ? t(`blocks.drill.drags.${key}`)
      : t(`blocks.drill.keys.${key}`);
  }
</script>

<div aria-live="polite">
  {#if retry}
    <section>
      <h2>{t('blocks.drill.again', { count: retry.shortest.length })}</h2>
      <ol>
        {#each [...retry.shortest, 'drop' as const] as key, at (at)}
          {const name = $derived(keyNames(controlOf(key)).at(0))}
          <li>
            <Icon path={SLIDES[key] ?? ICONS[controlOf(key)]} size={20} />
            <span>{wordsFor(key)}</span>
            {#if name && !touchScreen.current}<kbd>{name}</kbd>{/if}
          </li>
        {/each}
      </ol>
    </section>
  {/if}
</div>

<style>
  div {
    --raised: #36302a;
    --line: #857a6d;
    position: absolute;
    inset: 24% 0 auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  section {
    padding: 0.5em 0.8em;
    border: 1px solid #ffd966;
    border-radius: 0.7em;
    background: #121114d9;
    color: #f4ede3;
    font-size: clamp(12px, var(--cell) * 0.55, 18px);
    font-weight: 600;
  }

  h2 {
    color: #ffd966;
    font-size: 1em;
    text-align: center;
  }

  ol {
    display: grid;
    gap: 0.25em;
    margin: 0.4em 0 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  span {
    flex: 1;
  }
</style>
