<!-- @component Who plays: the computer, with its difficulty and the player's colour, or two people. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import NameField from '$lib/shell/names/NameField.svelte';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { COLOURS, opposite, type Colour } from '../rules/board';
  import { LEVELS, type Computer } from '../rules/options';
  import { SWAP } from '../parts/icons';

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
  <Choice
    label={t('gomoku.difficulty')}
    options={LEVELS.map((value) => ({ value, label: t(`gomoku.levels.${value}`) }))}
    bind:value={() => chosen.level, (level) => choose({ level })}
  />
  <Choice
    label={t('gomoku.yourColour')}
    options={COLOURS.map((value) => ({
      value,
      label: t(`gomoku.colours.${value}`),
      detail: value === first ? t('gomoku.movesFirst') : t('gomoku.movesSecond'),
    }))}
    bind:value={() => opposite(chosen.colour), (mine) => choose({ colour: opposite(mine) })}
  />
{:else}
  <div class="names">
    <NameField
      label={t('gomoku.colours.black')}
      placeholder={t('run.nameOf', { player: 1 })}
      bind:value={() => pair[0], (name) => (pair = [name, pair[1]])}
    />
    <button
      type="button"
      class="button icon"
      aria-label={t('gomoku.swap')}
      title={t('gomoku.swap')}
      onclick={() => (pair = [pair[1], pair[0]])}
    >
      <Icon path={SWAP} />
    </button>
    <NameField
      label={t('gomoku.colours.white')}
      placeholder={t('run.nameOf', { player: 2 })}
      bind:value={() => pair[1], (name) => (pair = [pair[0], name])}
    />
  </div>
{/if}

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
    gap: 6px;
  }
</style>
