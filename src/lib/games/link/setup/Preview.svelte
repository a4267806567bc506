<!-- @component A row of tiles with one pair joined. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SetName } from '../pictures/sets';
  import { loadFaces } from '../pictures/faces.svelte';
  import PathLine from '../board/PathLine.svelte';
  import TileFace from '../board/TileFace.svelte';

  const TILE = 40;
  const ROW = [1, 0, 2, 3, 4, 0, 5];
  const [LEFT, RIGHT] = [ROW.indexOf(0), ROW.lastIndexOf(0)].map((index) => (index + 0.5) * TILE);
  const PATH = [
    { x: LEFT, y: 20 },
    { x: LEFT, y: 4 },
    { x: RIGHT, y: 4 },
    { x: RIGHT, y: 20 },
  ];

  let { set }: { set: SetName } = $props();
</script>

<div class="preview" style:--tile="{TILE}px" style:width="{ROW.length * TILE}px">
  {#await loadFaces(set) then faces}
    <PathLine points={PATH} />
    {#each ROW as kind, index (index)}
      <div><TileFace face={faces[kind]} highlights={{ selected: kind === 0 }} /></div>
    {/each}
  {:catch}
    <p class="problem" role="alert">{t('app.notLoaded')}</p>
  {/await}
</div>

<style>
  .preview {
    position: relative;
    display: flex;
    align-items: end;
    min-height: 56px;
    margin-inline: auto;
  }

  .preview div {
    position: relative;
    width: var(--tile);
    height: var(--tile);
  }
</style>
