<!-- @component The names of two people who play each other. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { SWAP } from '$lib/ui/icons';
  import NameField from './NameField.svelte';

  interface Props {
    pair: [string, string];
    /** What the game calls each side, such as Black and White. */
    sides: [string, string];
    swapLabel: string;
  }

  let { pair = $bindable(), sides, swapLabel }: Props = $props();
</script>

<div class="names">
  <NameField
    label={sides[0]}
    placeholder={t('run.nameOf', { player: 1 })}
    bind:value={() => pair[0], (name) => (pair = [name, pair[1]])}
  />
  <button
    type="button"
    class="button icon"
    aria-label={swapLabel}
    title={swapLabel}
    onclick={() => (pair = [pair[1], pair[0]])}
  >
    <Icon path={SWAP} />
  </button>
  <NameField
    label={sides[1]}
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
