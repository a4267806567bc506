<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import Backgrounds from './Backgrounds.svelte';
  import { showPad } from './choices';
  import { t } from './words';
</script>

<div class="stack">
  <Backgrounds />
  <Switch label={t.pad} detail={t.padDetail} bind:checked={showPad.value} />
</div>
