<!-- @component What is known of a game, and the rules that it is judged by. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { shownText } from '$lib/i18n/player-text';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { describeOpening } from '../../commentary';
  import { explainNote } from '../../formats/problems';
  import { COLOURS } from '../../rules/board';
  import { emptyTranscript } from '../../rules/game';
  import RuleChoice from '../../setup/RuleChoice.svelte';
  import SizeChoice from '../../setup/SizeChoice.svelte';
  import type { Opener } from '../../study/opener.svelte';
  import { describeResult } from '../../study/remarks';
  import type { Study } from '../../study/study.svelte';
  import { resultOf } from '../../tree/result';
  import { countMoves } from '../../tree/tree';

  let { study, opener }: { study: Study; opener: Opener } = $props();

  const { tree } = $derived(study);
  const moves = $derived(countMoves(tree.root));
  const isEmpty = $derived(moves === 0 && !study.game.stones.some(Boolean));
  const facts = $derived.by(() => {
    const result = resultOf(tree);
    return [
      [shownText(tree.event, 200), shownText(tree.date)].filter(Boolean).join(' · '),
      [describeOpening(study.mainLine), result && describeResult(result)].filter(Boolean).join(' '),
      moves > study.mainLine.moves.length && t('gomoku.study.movesInTree', { moves }),
      ...opener.notes.map((note) => explainNote(t, note)),
    ].filter(Boolean);
  });
  /** Follows the game, but stays on a rule set that was refused, beside the reason. */
  let chosen = $derived(tree.rule);
</script>

<Dialog
  title={t('gomoku.study.details')}
  closeLabel={t('app.close')}
  onclose={() => opener.show(null)}
>
  <div class="names">
    {#each COLOURS as colour (colour)}
      <label class="stack" style:--gap="4px">
        <span class="label">{t(`gomoku.colours.${colour}`)}</span>
        <input
          class="field"
          maxlength="400"
          value={tree.names[colour]}
          onchange={({ currentTarget }) =>
            study.setNames({ ...tree.names, [colour]: currentTarget.value.trim() })}
        />
      </label>
    {/each}
  </div>
  {#each facts as fact, index (index)}<p class="muted">{fact}</p>{/each}
  <RuleChoice bind:rule={() => chosen, (wanted) => opener.changeRule((chosen = wanted))} />
  {#if opener.problem}<p class="problem" role="alert">{opener.problem}</p>{/if}
  {#if isEmpty}
    <SizeChoice
      bind:size={() => tree.size, (size) => opener.openPosition(emptyTranscript(size, tree.rule))}
    />
  {/if}
</Dialog>

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
