<script lang="ts">
  import SetupScreen from '$lib/shell/setup/SetupScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<SetupScreen game={data.game} view={data.view} underWay={data.underWay} progress={data.progress} />
