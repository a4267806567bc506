<script lang="ts">
  import { goto } from '$app/navigation';
  import { asset, resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import type { GameView } from '../contract/game';
  import { getGames } from '../contract/games';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { about } from './about';

  let { views }: { views: GameView[] } = $props();

  const games = getGames();

  const topics = $derived([
    ...games.map(({ id, name }, index) => ({
      value: id,
      label: t(name),
      sections: views[index].help(),
    })),
    { value: 'about', label: t('help.name'), sections: about() },
  ]);
  const topic = $derived(
    topics.find(({ value }) => value === page.url.searchParams.get('game')) ?? topics[0],
  );
  const cameFrom = games.find(({ id }) => id === page.url.searchParams.get('game'))?.id;

  function show(value: string): void {
    void goto(resolve(`/help/?game=${value}`), { replaceState: true, keepFocus: true });
  }
</script>

<div data-game={topic.value}>
  <Page title={t('app.help')} backTo={cameFrom}>
    <Choice label={t('help.topic')} options={topics} bind:value={() => topic.value, show} />
    {#each topic.sections as { title, text, keys } (title)}
      <section class="card stack">
        <h2>{title}</h2>
        {#if text}
          <ul class="stack">
            {#each text.split('\n') as point (point)}<li>{point}</li>{/each}
          </ul>
        {/if}
        {#if keys}
          <dl>
            {#each keys as [key, does] (key + does)}
              <dt><kbd>{key}</kbd></dt>
              <dd>{does}</dd>
            {/each}
          </dl>
        {/if}
      </section>
    {/each}
    {#if topic.value === 'about'}
      <a class="button" href={asset('/licences.txt')} rel="external">{t('help.licences')}</a>
    {/if}
  </Page>
</div>

<style>
  ul {
    margin: 0;
    padding-left: 1.1em;
    gap: 8px;
  }

  li::marker {
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 8px 14px;
  }

  kbd {
    display: inline-block;
  }
</style>
