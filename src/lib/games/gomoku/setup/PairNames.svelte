<!-- @component The names of two people who play each other. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import NameField from '$lib/shell/names/NameField.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { SWAP } from '../parts/icons';

  /** Black's name, then White's. */
  let { pair = $bindable() }: { pair: [string, string] } = $props();
</script>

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

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
    gap: 6px;
  }
</style>
