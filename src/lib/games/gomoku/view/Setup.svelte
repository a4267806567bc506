<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import type { SetupProps } from '$lib/shell/contract/game';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GomokuTypes } from '../rules';
  import { emptyTranscript } from '../rules/game';
  import { FOLDER } from './icons';
  import { lastPair, namesFor } from './names';
  import OpponentChoice from './OpponentChoice.svelte';
  import RuleChoice from './RuleChoice.svelte';
  import { t } from './words';

  const SIZES = [15, 19, 20].map((value) => ({ value, label: `${value}×${value}` }));

  let { initial, onchange }: SetupProps<GomokuTypes> = $props();
  let { size, rule, computer } = $state(untrack(() => initial));

  $effect(() => {
    onchange({
      options: { ...emptyTranscript(size, rule), computer },
      names: namesFor({ computer }),
    });
  });
</script>

<OpponentChoice bind:computer bind:pair={lastPair.value} />
<RuleChoice bind:rule />
<Choice label={t.size} options={SIZES} bind:value={size} />
<a class="button quiet" href={resolve('/gomoku/review/')}><Icon path={FOLDER} />{t.openFile}</a>

<style>
  a {
    margin-block: -6px;
    color: var(--accent);
  }
</style>
