<script lang="ts">
  import SettingsScreen from '$lib/shell/settings/SettingsScreen.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<SettingsScreen views={data.views} />
