<!-- @component One line that says whether the games would open without a network. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { updates } from '$lib/platform/updates.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { TICK } from '$lib/ui/icons';

  const WARNING = 'M12 3l10 18H2zM12 10v4M12 17.5v.01';
  const LOOKS = {
    ready: { icon: TICK, words: 'offline.ready' },
    preparing: { icon: 'M12 4v11M8 11l4 4 4-4M5 20h14', words: 'offline.brief.preparing' },
    failed: { icon: WARNING, words: 'offline.brief.notReady' },
    unavailable: { icon: WARNING, words: 'offline.brief.notReady' },
  } as const;

  const look = $derived(LOOKS[updates.offline]);

  onMount(() => updates.verify());
</script>

<p role="status" class={{ failed: updates.offline === 'failed' }}>
  <Icon path={look.icon} size={14} />{t(look.words)}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--muted);
    font-size: 0.78rem;
  }

  .failed {
    color: var(--warning);
  }
</style>
