<script lang="ts">
  import HomeScreen from '$lib/shell/home/HomeScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<HomeScreen {...data.home} />
