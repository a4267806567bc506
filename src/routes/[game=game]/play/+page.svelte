<script lang="ts">
  import PlayScreen from '$lib/shell/live/PlayScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<PlayScreen game={data.game} view={data.view} />
