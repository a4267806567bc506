<script lang="ts">
  import { starsEarned } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import { today } from '$lib/platform/today';
  import { bestOfEachTable } from '$lib/records/queries/rankings';
  import type { RunRecord } from '$lib/records/record';
  import PairNames from '$lib/shell/names/PairNames.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { lastPair } from '../preferences/preferences';
  import Wardrobe from '../preferences/Wardrobe.svelte';
  import { LIMITS } from '../rules/options';
  import { scale } from '../rules/scale';
  import { mixOf } from '../rules/start';
  import { explainTwist } from '../words';
  import { dailyOptions, type Choices } from './choices';
  import MazePicker from './MazePicker.svelte';
  import TwistPicker from './TwistPicker.svelte';
  import TwistPicture from './TwistPicture.svelte';

  const FIELD_SLIDERS = ['width', 'height', 'food'] as const;

  let { choices = $bindable() }: { choices: Choices } = $props();

  const { mode, level } = $derived(choices);
  let bests: Map<string, RunRecord> = $state.raw(new Map());
  // The list of best records says so if storage cannot be read.
  void bestOfEachTable().then(
    (read) => (bests = read),
    () => {},
  );
  const earned = $derived(
    starsEarned(
      scale,
      [...bests.values()].filter(({ game }) => game === 'snake'),
    ),
  );
</script>

{#if mode !== 'daily' && mode !== 'peaceful' && level === 'custom'}
  {const [min, max] = LIMITS.speed}
  <Slider label={t('snake.speed')} {min} {max} bind:value={choices.speed} />
  {#each mode === 'maze' || mode === 'duel' ? [] : FIELD_SLIDERS as key (key)}
    {const [min, max] = LIMITS[key]}
    <Slider label={t(`snake.${key}`)} {min} {max} bind:value={choices.field[key]} />
  {/each}
{/if}
{#if mode === 'twists'}
  <TwistPicker bind:twists={choices.twists} bind:rivalry={choices.rivalry} />
{:else if mode === 'maze'}
  <MazePicker bind:value={choices.maze} {bests} />
{:else if mode === 'duel'}
  <PairNames
    bind:pair={lastPair.value}
    sides={touchScreen.current
      ? [t('snake.sides.near'), t('snake.sides.far')]
      : ['W A S D', t('snake.sides.arrows')]}
    swapLabel={t('run.swapSides')}
  />
{:else if mode === 'daily'}
  {#each mixOf(dailyOptions(today())).twists as twist (twist)}
    <p><TwistPicture {twist} />{explainTwist(twist)}</p>
  {/each}
{/if}
<Wardrobe {earned} />

<style>
  p {
    display: grid;
    grid-template-columns: 44px 1fr;
    align-items: center;
    gap: 10px;
    font-size: 0.9rem;
    line-height: 1.25;
  }
</style>
