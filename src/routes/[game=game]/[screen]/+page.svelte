<script lang="ts">
  import { starter } from '$lib/shell/setup/start';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<data.Screen start={starter(data.view)} />
