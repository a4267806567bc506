<script lang="ts">
  import { findRules } from '$lib/games/rulebook';
  import PlayScreen from '$lib/shell/live/PlayScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<PlayScreen game={data.game} view={data.view} {findRules} />
