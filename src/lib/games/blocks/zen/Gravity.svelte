<script lang="ts">
  import { t } from '$lib/i18n';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { TOP_SPEED } from '../rules/modes';
  import { zenGravity } from '../settings';

  function name(level: number): string {
    if (level === 0) return t('blocks.zen.noGravity');
    return level === TOP_SPEED ? t('blocks.preferences.instant') : t('blocks.atLevel', { level });
  }
</script>

<Slider
  label={t('blocks.zen.gravity')}
  min={0}
  max={TOP_SPEED}
  format={name}
  bind:value={zenGravity.value}
/>
