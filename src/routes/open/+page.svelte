<script lang="ts">
  import OpenRunScreen from '$lib/shell/replay/OpenRunScreen.svelte';
</script>

<OpenRunScreen />
