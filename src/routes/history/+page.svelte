<script lang="ts">
  import HistoryScreen from '$lib/shell/history/HistoryScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<HistoryScreen {data} />
