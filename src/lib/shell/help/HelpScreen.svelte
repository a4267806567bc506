<script lang="ts">
  import { goto } from '$app/navigation';
  import { asset, resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { HelpSection } from '../contract/game';
  import { getGames } from '../contract/games';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { t } from '$lib/ui/words';
  import { about } from './about';

  let { manuals }: { manuals: { sections: HelpSection[] }[] } = $props();

  const games = getGames();

  const topics = $derived([
    ...games.map(({ id, words }, index) => ({
      value: id,
      label: words.name,
      sections: manuals[index].sections,
    })),
    { value: 'about', label: about.name, sections: about.sections },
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
  <Page title={t.help} backTo={cameFrom}>
    <Choice label={about.topic} options={topics} bind:value={() => topic.value, show} />
    {#each topic.sections as { title, points, keys } (title)}
      <section class="card stack">
        <h2>{title}</h2>
        {#if points}
          <ul class="stack">
            {#each points as point (point)}<li>{point}</li>{/each}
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
      <a class="button" href={asset('/licences.txt')} rel="external">{about.licences}</a>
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
