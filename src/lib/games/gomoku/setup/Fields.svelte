<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { lastPair } from '../names';
  import { FOLDER } from '../parts/icons';
  import type { Choices } from './choices';
  import PairNames from './PairNames.svelte';

  let { choices = $bindable() }: { choices: Choices } = $props();
</script>

{#if choices.mode === 'friend'}<PairNames bind:pair={lastPair.value} />{/if}
<a class="button quiet" href={resolve('/gomoku/review/')}>
  <Icon path={FOLDER} />{t('gomoku.openFile')}
</a>

<style>
  a {
    margin-block: -6px;
    color: var(--accent);
  }
</style>
