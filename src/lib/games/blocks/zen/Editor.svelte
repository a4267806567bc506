<!-- @component Sets up a position for Zen: a drawn or pasted field, and the pieces to come. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import { setting } from '$lib/platform/settings.svelte';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, BIN, FORWARD, PLAY, SHARE, UNDO } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import { share } from '$lib/ui/share';
  import type { BlocksTypes } from '../rules';
  import { GARBAGE, type Tile } from '../rules/field';
  import { SHAPES } from '../rules/piece';
  import { EMPTY_POSITION, MAX_QUEUE, positionSchema, type Position } from '../rules/position';
  import { zenGravity } from '../settings';
  import Brushes from './Brushes.svelte';
  import { makeFumen, MAX_FUMEN_LENGTH, parseFumen, type FumenProblem } from './fumen';
  import Gravity from './Gravity.svelte';
  import { takeHandedOver } from './hand-over';
  import { parseQueue } from './queue-text';
  import Sketch from './Sketch.svelte';

  let { start }: ScreenProps<BlocksTypes> = $props();

  const draft = setting('blocks.position', positionSchema, EMPTY_POSITION);
  const fromRun = takeHandedOver();
  const id = $props.id();

  let earlier: Position[] = $state.raw([]);
  let brush: Tile | null = $state(GARBAGE);
  /** The queue as it is being typed, which may not read as one yet. */
  let typed: string | null = $state(null);
  let pages: Position[] = $state.raw([]);
  let pageAt = $state(0);
  let problem: FumenProblem | null = $state.raw(null);

  const position = $derived(draft.value);
  const queue = $derived(parseQueue(typed ?? ''));

  /** Whatever replaces the drawing, be it a link or a run, can be undone. */
  function change(part: Partial<Position>): void {
    earlier = [...earlier, position];
    draft.value = { ...position, ...part };
    if (part.queue) typed = null;
  }

  function undo(): void {
    draft.value = earlier.at(-1) ?? position;
    earlier = earlier.slice(0, -1);
    typed = null;
  }

  function typeQueue(text: string): void {
    const parsed = parseQueue(text);
    if (parsed.ok) change({ queue: parsed.value });
    typed = text;
  }

  function showPage(at: number): void {
    if (!pages[at]) return;
    pageAt = at;
    change(pages[at]);
  }

  function openFumen(text: string): void {
    const parsed = parseFumen(text);
    problem = parsed.ok || text.trim() === '' ? null : parsed.problem;
    pages = parsed.ok ? parsed.value : [];
    showPage(0);
  }

  function shareLink(): Promise<void> {
    const editor = new URL(resolve('/blocks/editor/'), location.href);
    return share({ url: `${editor.href}#${makeFumen(position)}` });
  }

  /** The run that this position came from gives way unasked, as the position goes on from it. */
  function play(): Promise<void> {
    return start(
      { options: { mode: 'zen', gravity: zenGravity.value, position } },
      { ask: !fromRun },
    );
  }

  function openLink(): void {
    if (!location.hash) return;
    openFumen(location.hash);
    // Or a reload would put the link's field back over the player's changes.
    if (!problem) replaceState(resolve('/blocks/editor/'), page.state);
  }

  onMount(() => {
    if (fromRun) change(fromRun);
    // The router is not ready for `replaceState` until after the first page has mounted.
    const timer = setTimeout(openLink);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={openLink} />

<Page title={t('blocks.zen.title')} backTo="/blocks/" wide>
  <div class="editor">
    <div class="drawing">
      <Sketch rows={position.rows} {brush} ondraw={(rows) => change({ rows })} />
      <div class="stack tools">
        <Brushes bind:brush />
        <button class="button" aria-disabled={earlier.length === 0} onclick={undo}>
          <Icon path={UNDO} size={18} />{t('blocks.zen.undo')}
        </button>
        <button class="button" onclick={() => change(EMPTY_POSITION)}>
          <Icon path={BIN} size={18} />{t('blocks.zen.clear')}
        </button>
      </div>
    </div>

    <div class="stack">
      <div class="pieces">
        <label>
          <span class="label">{t('blocks.zen.queue')}</span>
          <input
            class="field"
            placeholder="TILJOSZ"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck="false"
            aria-invalid={!queue.ok}
            aria-describedby="{id}-queue"
            bind:value={() => typed ?? position.queue.join(''), typeQueue}
          />
        </label>
        <label>
          <span class="label">{t('blocks.commands.hold')}</span>
          <select class="field" bind:value={() => position.held, (held) => change({ held })}>
            <option value={null}>–</option>
            {#each SHAPES as shape (shape)}<option>{shape}</option>{/each}
          </select>
        </label>
      </div>
      {#if !queue.ok}
        <p id="{id}-queue" class="problem" role="alert">
          {t(`blocks.zen.problems.${queue.problem.kind}`, { ...queue.problem, limit: MAX_QUEUE })}
        </p>
      {/if}
      <Gravity />

      <label>
        <span class="label">{t('blocks.zen.paste')}</span>
        <input
          class="field"
          placeholder="v115@…"
          autocomplete="off"
          spellcheck="false"
          aria-invalid={problem !== null}
          oninput={(event) => openFumen(event.currentTarget.value)}
        />
      </label>
      {#if problem}
        <p class="problem" role="alert">
          {t(`blocks.zen.problems.${problem.kind}`, { limit: MAX_FUMEN_LENGTH })}
        </p>
      {:else if pages.length > 1}
        <div class="row pages">
          <button
            class="button icon"
            aria-label={t('blocks.zen.pageBefore')}
            aria-disabled={pageAt === 0}
            onclick={() => showPage(pageAt - 1)}
          >
            <Icon path={BACK} />
          </button>
          <span role="status">
            {t('blocks.zen.page', { page: pageAt + 1, pages: pages.length })}
          </span>
          <button
            class="button icon"
            aria-label={t('blocks.zen.pageAfter')}
            aria-disabled={pageAt === pages.length - 1}
            onclick={() => showPage(pageAt + 1)}
          >
            <Icon path={FORWARD} />
          </button>
        </div>
      {/if}
      <div class="row">
        <button class="button" onclick={() => share({ text: makeFumen(position) })}>
          <Icon path={SHARE} />{t('blocks.zen.shareFumen')}
        </button>
        <button class="button" onclick={shareLink}>
          <Icon path={SHARE} />{t('blocks.zen.shareLink')}
        </button>
      </div>
    </div>

    <button class="button primary large play" disabled={!queue.ok} onclick={play}>
      <Icon path={PLAY} />{t('blocks.zen.play')}
    </button>
  </div>
</Page>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 40px;
  }

  .drawing {
    display: grid;
    grid-template-columns: minmax(0, max(160px, 50dvh - 70px)) 6.25rem;
    align-items: end;
    justify-content: center;
    gap: 12px;
  }

  .tools {
    --gap: 8px;
  }

  .tools .button {
    padding-inline: 6px;
    white-space: nowrap;
  }

  .pieces {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    gap: 8px;
  }

  .pages {
    align-items: center;
    text-align: center;
  }

  .play {
    position: sticky;
    bottom: max(10px, env(safe-area-inset-bottom));
    /* It hides what scrolls behind it, down to the screen's edge. */
    box-shadow:
      0 3px 0 var(--fill-edge),
      0 12px 0 16px var(--page);
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .editor {
      grid-template: 1fr auto / auto minmax(0, 1fr);
    }

    .drawing {
      grid-row: 1 / -1;
    }
  }

  /* On a phone held sideways, the floor of the field and every tool stay in view. */
  @media (orientation: landscape) and (max-height: 520px) {
    .editor {
      column-gap: 20px;
    }

    .drawing {
      grid-template-columns: calc(50dvh - 42px) 9rem;
      align-items: start;
    }
  }
</style>
