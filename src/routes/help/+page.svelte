<script lang="ts">
  import HelpScreen from '$lib/shell/help/HelpScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<HelpScreen views={data.views} />
