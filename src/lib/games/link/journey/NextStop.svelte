<!-- @component On the set-up page: the level that Start plays, and the way to the map. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { MAP } from '$lib/ui/icons';
  import type { Stop } from '../levels';
  import Backdrop from './Backdrop.svelte';
  import Silhouette from './Silhouette.svelte';
  import { goalText, stopTitle } from './words';

  let { stop }: { stop: Stop } = $props();
</script>

<div class="scene">
  <Backdrop chapter={stop.chapter} />
  <div class="level">
    <span class="shape"><Silhouette drawing={stop.drawing} /></span>
    <div>
      <small class="label">{t(`link.chapters.${stop.chapter}`)}</small>
      <h2>{stopTitle(stop)}</h2>
      <small>{goalText(stop)}</small>
    </div>
  </div>
  <a class="button" href={resolve('/link/journey/')}><Icon path={MAP} />{t('link.journey.map')}</a>
</div>

<style>
  .scene {
    position: relative;
    display: grid;
    align-content: space-between;
    justify-items: start;
    gap: 8px;
    min-height: clamp(9rem, 25dvh, 14rem);
    padding: 10px;
  }

  .level {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 6px 16px 6px 12px;
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
  }

  .shape {
    flex: none;
    width: 44px;
    height: 44px;
    color: var(--flame);
  }

  a {
    position: relative;
    justify-self: end;
    background: var(--surface);
  }

  @media (max-height: 520px) {
    .scene {
      grid-auto-flow: column;
      align-items: center;
      min-height: 0;
      padding: 6px;
    }
  }
</style>
