<script lang="ts">
  import Switch from '$lib/ui/controls/Switch.svelte';
  import Backgrounds from './Backgrounds.svelte';
  import { showPad } from './choices';
  import { later } from './later-words';
  import { t } from './words';
</script>

<div class="stack">
  <Backgrounds />
  <Switch label={t.pad} detail={later.padDetail} bind:checked={showPad.value} />
</div>
