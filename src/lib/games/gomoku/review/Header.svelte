<script lang="ts">
  import { t } from '$lib/i18n';
  import { shownText } from '$lib/i18n/player-text';
  import BackLink from '$lib/ui/BackLink.svelte';
  import { MORE, OPEN } from '$lib/ui/icons';
  import type { Opener } from '../study/opener.svelte';
  import { scoreOf } from '../study/remarks';
  import type { Study } from '../study/study.svelte';
  import { namedTree } from '../study/subject';
  import { resultOf } from '../tree/result';
  import IconButton from './IconButton.svelte';
  import Versus from './Versus.svelte';

  let { study, opener }: { study: Study; opener: Opener } = $props();

  const { source, desk } = $derived(opener);
  const { names, rule, event } = $derived(namedTree(study));
  const title = $derived(
    desk.title || (!names.black && !names.white && (event || t('gomoku.study.analysis'))),
  );
  const inArchive = $derived(source !== null && source.file.count > 1);
  const facts = $derived.by(() => {
    const result = resultOf(study.tree);
    return [
      t(`gomoku.rules.${rule}`),
      source && inArchive
        ? t('gomoku.study.gameOf', { game: source.index + 1, games: source.file.count })
        : t('gomoku.study.moveCount', { moves: study.mainLine.moves.length }),
      result && scoreOf(result),
    ].filter(Boolean);
  });
</script>

<header>
  <BackLink to="gomoku" retrace />
  <button
    class="button quiet about"
    title={t('gomoku.study.details')}
    onclick={() => opener.show(inArchive ? 'games' : 'details')}
  >
    {#if title}<span class="title">{shownText(title, 60)}</span>{:else}<Versus {names} />{/if}
    <small>{facts.join(' · ')} ▾</small>
  </button>
  <IconButton label={t('gomoku.study.open')} icon={OPEN} onclick={() => opener.show('open')} />
  <IconButton label={t('result.more')} icon={MORE} onclick={() => opener.show('menu')} />
</header>

<style>
  header {
    display: flex;
    gap: 4px;
    margin-left: -8px;
  }

  .about {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 1px;
    padding: 0 4px;
    font-size: min(1rem, 6.4cqmin);
    text-align: start;
  }

  .title,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-weight: 400;
  }
</style>
