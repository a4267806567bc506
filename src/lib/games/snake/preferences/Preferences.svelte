<script lang="ts">
  import { t } from '$lib/i18n';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import Backgrounds from './Backgrounds.svelte';
  import { showPad } from './preferences';
</script>

<div class="stack">
  <Backgrounds />
  <Switch label={t('snake.pad')} detail={t('snake.padDetail')} bind:checked={showPad.value} />
</div>
