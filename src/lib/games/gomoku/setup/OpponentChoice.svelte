<!-- @component Who plays: the computer, with its difficulty and the player's colour, or two people. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { opponentName } from '../opponents/opponents';
  import { opposite, type Colour } from '../rules/board';
  import { LEVELS, type Computer } from '../rules/options';
  import ColourChoice from './ColourChoice.svelte';
  import ColourNames from './ColourNames.svelte';

  interface Props {
    computer: Computer | null;
    /** Black's name, then White's. */
    pair: [string, string];
    first?: Colour;
  }

  let { computer = $bindable(), pair = $bindable(), first = 'black' }: Props = $props();

  /** Kept while two people play, so that switching back restores it. */
  let chosen: Computer = $state.raw(computer ?? { level: 'easy', colour: 'white' });

  function choose(change: Partial<Computer>): void {
    computer = chosen = { ...chosen, ...change };
  }
</script>

<Choice
  label={t('gomoku.opponent')}
  options={[
    { value: true, label: t('gomoku.againstComputer') },
    { value: false, label: t('gomoku.twoPlayers') },
  ]}
  bind:value={() => computer !== null, (wanted) => (computer = wanted ? chosen : null)}
/>

{#if computer}
  <label>
    <span class="label">{t('gomoku.difficulty')}</span>
    <select class="field" bind:value={() => chosen.level, (level) => choose({ level })}>
      {#each LEVELS as level (level)}
        <option value={level}>{t(`gomoku.levels.${level}`)} · {opponentName(level)}</option>
      {/each}
    </select>
  </label>
  <ColourChoice
    {first}
    bind:colour={() => opposite(chosen.colour), (mine) => choose({ colour: opposite(mine) })}
  />
{:else}
  <ColourNames bind:pair />
{/if}
