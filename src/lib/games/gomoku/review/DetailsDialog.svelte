<!-- @component The rules that a game is judged by, and the choice among a file's games. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { explainFileProblem, explainNote } from '../formats/problems';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { shownNames } from '../names';
  import type { RuleSet } from '../rules/lines';
  import RuleChoice from '../setup/RuleChoice.svelte';
  import type { Opener } from './opener.svelte';

  const PER_PAGE = 8;

  let { opener, rule }: { opener: Opener; rule: RuleSet } = $props();

  const { source } = $derived(opener);
  const count = $derived(source?.file.count ?? 1);
  const pages = $derived(Math.ceil(count / PER_PAGE));
  let page: number | null = $derived(Math.floor((source?.index ?? 0) / PER_PAGE) + 1);
  const from = $derived((Math.max(1, Math.min(Math.floor(page ?? 1), pages)) - 1) * PER_PAGE);
  /** Follows the game, but stays on a rule set that was refused, beside the reason. */
  let chosen = $derived(rule);
</script>

<Dialog
  title={count > 1 ? t('gomoku.study.chooseGame', { games: count }) : t('gomoku.study.details')}
  closeLabel={t('app.close')}
  onclose={() => opener.show(null)}
>
  {#if source && count > 1}
    {#each { length: Math.min(PER_PAGE, count - from) }, row}
      {const index = $derived(from + row)}
      {const opened = $derived(source.file.game(index))}
      {#if opened.ok}
        <button
          class="button"
          aria-current={index === source.index}
          data-first={index === source.index || undefined}
          onclick={() => opener.choose(source.file, index, opened.value)}
        >
          <span>{index + 1}. {t('gomoku.study.versus', shownNames(opened.value.names))}</span>
          <small class="muted">
            {t('gomoku.study.moveCount', { moves: opened.value.transcript.moves.length })}
          </small>
        </button>
      {:else}
        <p class="problem">{index + 1}. {explainFileProblem(t, opened.problem)}</p>
      {/if}
    {/each}
    {#if pages > 1}
      <label class="label">
        {t('gomoku.study.page', { pages })}<input
          class="field"
          type="number"
          min="1"
          max={pages}
          bind:value={page}
        />
      </label>
    {/if}
  {/if}
  {#each opener.notes as note (note)}<p class="muted">{explainNote(t, note)}</p>{/each}
  <RuleChoice bind:rule={() => chosen, (wanted) => opener.changeRule((chosen = wanted))} />
  {#if opener.problem}<p class="problem" role="alert">{opener.problem}</p>{/if}
</Dialog>

<style>
  button {
    justify-content: space-between;
  }

  button[aria-current='true'] {
    border: 2px solid var(--accent);
  }

  span {
    overflow-wrap: anywhere;
    text-align: start;
  }

  small {
    flex: none;
  }
</style>
