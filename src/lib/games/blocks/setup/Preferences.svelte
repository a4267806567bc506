<script lang="ts">
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { DEFAULT_HANDLING, HANDLING_LIMITS, INSTANT, type Handling } from '../rules/actions';
  import { SHAPES } from '../rules/piece';
  import { COMMANDS, DEFAULT_KEYMAP, PAIR_KEYMAPS } from '../input/keymap';
  import KeyBindings from './KeyBindings.svelte';
  import Preview from '../board/Preview.svelte';
  import { handling, keymap, pairKeymaps, patterns, scheme, SCHEMES } from '../settings';

  /** Slowest first. */
  const SOFT_DROPS = [2, 5, 10, 15, 20, 30, HANDLING_LIMITS.softDrop, INSTANT];

  const duration = (ticks: number): string =>
    ticks === INSTANT
      ? t('blocks.preferences.instant')
      : t('blocks.preferences.milliseconds', {
          count: Math.round((ticks * 1000) / TICKS_PER_SECOND),
        });
  const speed = (times: number): string =>
    times === INSTANT ? t('blocks.preferences.instant') : `${times}×`;

  function change(part: Partial<Handling>): void {
    handling.value = { ...handling.value, ...part };
  }

  function reset(): void {
    handling.value = DEFAULT_HANDLING;
    keymap.value = DEFAULT_KEYMAP;
    pairKeymaps.forEach((keys, player) => (keys.value = PAIR_KEYMAPS[player]));
  }
</script>

<Choice
  label={t('blocks.scheme')}
  options={SCHEMES.map((value) => ({ value, label: t(`blocks.schemes.${value}`) }))}
  bind:value={scheme.value}
/>
<Switch
  label={t('blocks.preferences.patterns')}
  detail={t('blocks.preferences.patternsDetail')}
  bind:checked={patterns.value}
/>
<div>
  {#each SHAPES as shape (shape)}<Preview form={{ shape, rotation: 0 }} />{/each}
</div>
<Slider
  label={t('blocks.preferences.delay')}
  min={1}
  max={HANDLING_LIMITS.delay}
  format={duration}
  bind:value={() => handling.value.delay, (delay) => change({ delay })}
/>
<Slider
  label={t('blocks.preferences.rate')}
  min={INSTANT}
  max={HANDLING_LIMITS.rate}
  format={duration}
  bind:value={() => handling.value.rate, (rate) => change({ rate })}
/>
<Slider
  label={t('blocks.preferences.softDrop')}
  min={0}
  max={SOFT_DROPS.length - 1}
  format={(index) => speed(SOFT_DROPS[index])}
  bind:value={
    () => Math.max(0, SOFT_DROPS.indexOf(handling.value.softDrop)),
    (index) => change({ softDrop: SOFT_DROPS[index] })
  }
/>
<KeyBindings title={t('blocks.preferences.keys')} commands={COMMANDS} {keymap} />
<button class="button" onclick={reset}>{t('blocks.preferences.reset')}</button>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    max-width: 280px;
    margin-inline: auto;
  }

  div > :global(svg) {
    width: 22%;
  }
</style>
