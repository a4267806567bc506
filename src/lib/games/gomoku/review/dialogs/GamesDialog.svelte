<!-- @component The games of a file, to search and choose from. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { shownText } from '$lib/i18n/player-text';
  import { BACK, FORWARD } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { GameFile } from '../../formats/open';
  import { explainFileProblem } from '../../formats/problems';
  import type { Opener } from '../../study/opener.svelte';
  import { scoreOf } from '../../study/remarks';
  import { resultOf } from '../../tree/result';
  import { continuation, type GameTree } from '../../tree/tree';
  import IconButton from '../IconButton.svelte';
  import Versus from '../Versus.svelte';

  const PER_PAGE = 25;

  let {
    opener,
    file,
    index: current,
  }: { opener: Opener; file: GameFile; index: number } = $props();

  const found = $derived(file.search(opener.query));
  /** Each search starts at the page that has the open game, or else at the first. */
  let from = $derived(
    Math.floor(Math.max(0, found.indexOf(untrack(() => current))) / PER_PAGE) * PER_PAGE,
  );
  const to = $derived(Math.min(from + PER_PAGE, found.length));

  function factsOf({ root, event, date }: GameTree): string {
    const moves = t('gomoku.study.moveCount', { moves: continuation(root).length });
    return [moves, shownText(date), shownText(event, 60)].filter(Boolean).join(' · ');
  }
</script>

<Dialog
  title={t('gomoku.study.chooseGame', { games: file.count })}
  closeLabel={t('app.close')}
  onclose={() => opener.show(null)}
>
  <input
    class="field"
    type="search"
    aria-label={t('gomoku.study.search')}
    placeholder={t('gomoku.study.search')}
    bind:value={opener.query}
  />
  {#key found[from]}
    <ul style:--games={file.count}>
      {#each found.slice(from, to) as index (index)}
        {const opened = $derived(file.game(index))}
        <li>
          {#if opened.ok}
            {const { tree } = $derived(opened.value)}
            {const result = $derived(resultOf(tree))}
            <button
              class="button"
              aria-current={index === current}
              data-first={index === current || undefined}
              onclick={() => opener.choose(file, index, opened.value)}
            >
              <span class="muted">{index + 1}.</span>
              <Versus names={tree.names} />
              <span>{result && scoreOf(result)}</span>
              <small class="muted">{factsOf(tree)}</small>
            </button>
          {:else}
            <p class="problem">{index + 1}. {explainFileProblem(t, opened.problem)}</p>
          {/if}
        </li>
      {/each}
    </ul>
  {/key}
  <footer>
    <IconButton
      label={t('gomoku.study.earlierGames')}
      icon={BACK}
      enabled={from > 0}
      onclick={() => (from -= PER_PAGE)}
    />
    <p class="muted" role="status">
      {t('gomoku.study.listed', { from: from + 1, to, all: found.length })}
    </p>
    <IconButton
      label={t('gomoku.study.laterGames')}
      icon={FORWARD}
      enabled={to < found.length}
      onclick={() => (from += PER_PAGE)}
    />
  </footer>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    /* It keeps its height while a search narrows it. */
    height: clamp(6rem, 100dvh - 16rem, min(var(--games) * 4rem, 28rem));
    margin: 0 -4px;
    padding: 4px;
    overflow-y: auto;
    list-style: none;
  }

  .button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 1px 6px;
    width: 100%;
    padding: 6px 10px;
    text-align: start;
  }

  .button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  small {
    grid-column: 2 / -1;
    overflow: hidden;
    font-family: var(--font);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
