<script lang="ts">
  import { starter } from '$lib/play/start.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<data.Screen start={starter(data.view)} />
