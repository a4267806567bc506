<!-- @component The stars earned out of all there are, as large as the text around them. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from './Icon.svelte';
  import { STAR } from './icons';

  let { earned, most }: { earned: number; most: number } = $props();
</script>

<span class="display" role="img" aria-label={t('home.stars', { earned, most })}>
  <Icon path={STAR} size={14} />{earned}<small class="muted">/{most}</small>
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    white-space: nowrap;
  }

  span :global(svg) {
    width: 1em;
    height: 1em;
    margin-right: 2px;
    fill: var(--star);
    stroke: var(--star-edge);
  }
</style>
