<script lang="ts">
  import { untrack } from 'svelte';
  import { touchScreen } from '$lib/platform/input';
  import DailyStreak from '$lib/shell/setup/DailyStreak.svelte';
  import type { SetupProps } from '$lib/shell/contract/game';
  import { today } from '$lib/records/days';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { DIFFICULTIES, FIRST_LEVEL, MODES, type Options } from '../rules/modes';
  import type { BlocksTypes } from '../rules/state';
  import SchemeChoice from './SchemeChoice.svelte';
  import { t } from './words';

  let { initial, onchange }: SetupProps<BlocksTypes> = $props();

  const first = untrack(() => initial);
  let mode = $state(first.mode);
  let difficulty = $state('difficulty' in first ? first.difficulty : 'easy');

  const options: Options = $derived.by(() => {
    if (mode === 'marathon' || mode === 'classic') return { mode, difficulty };
    return mode === 'daily' ? { mode, day: today() } : { mode };
  });

  $effect(() => onchange({ options }));
</script>

<div>
  <Choice
    label={t.mode}
    options={MODES.map((value) => ({
      value,
      label: t.modes[value].name,
      detail: t.modes[value].detail,
    }))}
    note={t.modes[mode].note}
    bind:value={mode}
  />
</div>
{#if 'difficulty' in options}
  <Choice
    label={t.difficulty}
    options={DIFFICULTIES.map((value) => ({
      value,
      label: t.difficulties[value],
      detail: t.atLevel(FIRST_LEVEL[value]),
    }))}
    bind:value={difficulty}
  />
{:else if mode === 'daily'}
  <DailyStreak game="blocks" />
{/if}
{#if touchScreen.current}<SchemeChoice />{/if}

<style>
  div {
    --choice-width: 5.5rem;
  }
</style>
