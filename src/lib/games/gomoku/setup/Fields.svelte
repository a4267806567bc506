<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { OPEN } from '$lib/ui/icons';
  import { lastPair } from '../names';
  import Entrances from '../training/Entrances.svelte';
  import { timeControlName, USUAL, type Choices } from './choices';
  import ColourNames from './ColourNames.svelte';

  let { choices = $bindable() }: { choices: Choices } = $props();

  const unusual = $derived.by(() => {
    const { mode, colour, rule, size, opening, timeControl } = choices;
    return [
      rule !== USUAL.rule && t(`gomoku.rules.${rule}`),
      size !== USUAL.size && `${size}×${size}`,
      opening && t('gomoku.swap2.name'),
      timeControl && timeControlName(timeControl),
      mode === 'computer' &&
        colour !== USUAL.colour &&
        (opening ? t('gomoku.swap2.roles.white') : t('gomoku.youPlayWhite')),
    ].filter(Boolean);
  });
</script>

{#if choices.mode === 'friend'}<ColourNames
    swap2={choices.opening === 'swap2'}
    bind:pair={lastPair.value}
  />{/if}
{#if unusual.length > 0}<p class="display">{unusual.join(' · ')}</p>{/if}
<Entrances />
<a class="button quiet" href={resolve('/gomoku/review/')}>
  <Icon path={OPEN} />{t('gomoku.openFile')}
</a>

<style>
  p {
    padding: 4px 12px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    text-align: center;
  }

  a {
    margin-block: -6px;
    color: var(--accent);
  }
</style>
