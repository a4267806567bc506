<!-- @component A run's link as a QR code, for a friend across the table. -->
<script lang="ts">
  import type { Run } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import { dealOf } from '$lib/records/share/challenge-code';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import QrCode from './QrCode.svelte';
  import { linkTo } from './sharing';

  /** A longer link makes squares too small for a camera to read off a phone. */
  const MAX_LINK_LENGTH = 1800;

  let { run, onclose }: { run: Run; onclose: () => void } = $props();

  async function shortLink(shown: Run): Promise<string | null> {
    const link = await linkTo(shown);
    return link && link.length <= MAX_LINK_LENGTH ? link : null;
  }

  const links = $derived(Promise.all([shortLink(run), shortLink(dealOf(run))]));
</script>

<Dialog title={t('share.scan')} closeLabel={t('app.close')} {onclose}>
  {#await links then [whole, deal]}
    {const link = whole ?? deal}
    {#if link}<div><QrCode text={link} label={t('share.qrCode')} /></div>{/if}
    <p class="muted">{t(whole ? 'share.whole' : deal ? 'share.dealAlone' : 'share.tooLong')}</p>
  {/await}
</Dialog>

<style>
  div {
    align-self: center;
    width: min(100% + 24px, 76dvh);
  }

  p {
    font-size: 0.9rem;
    text-align: center;
  }
</style>
