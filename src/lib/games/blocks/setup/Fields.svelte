<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import PairNames from '$lib/shell/names/PairNames.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { PAIR_COMMANDS } from '../input/keymap';
  import { lastPair, pairKeymaps } from '../settings';
  import Gravity from '../zen/Gravity.svelte';
  import { PENCIL } from '$lib/ui/icons';
  import type { Choices } from './form';
  import KeyBindings from './KeyBindings.svelte';

  let { choices = $bindable() }: { choices: Choices } = $props();
  let showingKeys = $state(false);

  const sides: [string, string] = $derived([t('blocks.match.left'), t('blocks.match.right')]);
</script>

{#if choices.mode === 'marathon'}
  <Switch
    label={t('blocks.endless')}
    detail={t('blocks.endlessDetail')}
    bind:checked={choices.endless}
  />
{:else if choices.mode === 'friend'}
  <PairNames bind:pair={lastPair.value} {sides} swapLabel={t('run.swapSides')} />
  <button type="button" class="button" onclick={() => (showingKeys = true)}>
    {t('blocks.match.keys')}
  </button>
{:else if choices.mode === 'zen'}
  <Gravity />
  <a class="button" href={resolve('/blocks/editor/')}>
    <Icon path={PENCIL} />{t('blocks.zen.open')}
  </a>
{/if}

{#if showingKeys}
  <Dialog
    title={t('blocks.match.keys')}
    closeLabel={t('app.close')}
    onclose={() => (showingKeys = false)}
  >
    <p class="muted">{t('blocks.match.gamepads')}</p>
    {#each pairKeymaps as keymap, player (player)}
      <KeyBindings
        title={sides[player]}
        commands={PAIR_COMMANDS}
        {keymap}
        partner={pairKeymaps[1 - player]}
      />
    {/each}
  </Dialog>
{/if}
