<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { FOLDER } from '../parts/icons';
  import type { Choices } from '../rules/options';
  import { lastPair } from '../names';
  import OpponentChoice from './OpponentChoice.svelte';
  import RuleChoice from './RuleChoice.svelte';

  const SIZES = [15, 19, 20].map((value) => ({ value, label: `${value}×${value}` }));

  let { choices = $bindable() }: { choices: Choices } = $props();
</script>

<OpponentChoice bind:computer={choices.computer} bind:pair={lastPair.value} />
<RuleChoice bind:rule={choices.rule} />
<Choice label={t('gomoku.size')} options={SIZES} bind:value={choices.size} />
<a class="button quiet" href={resolve('/gomoku/review/')}>
  <Icon path={FOLDER} />{t('gomoku.openFile')}
</a>

<style>
  a {
    margin-block: -6px;
    color: var(--accent);
  }
</style>
