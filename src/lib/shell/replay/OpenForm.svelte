<!-- @component Takes what a friend sent, for an installed app that links cannot reach, as on an iPhone. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { Pathname } from '$app/types';
  import { t } from '$lib/i18n';
  import { isComposing } from '$lib/platform/input';
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { OPEN } from '$lib/ui/icons';
  import { getGames } from '../contract/games';
  import { findLink, type PasteProblem } from './pasted-link';

  let { onfile }: { onfile: (file: File) => void } = $props();
  let text = $state('');
  let problem: PasteProblem | null = $state(null);

  const id = $props.id();
  const games = getGames();
  const pages = games.flatMap(({ id, screens = {} }) =>
    Object.keys(screens).map((screen) => `${id}/${screen}`),
  );

  function open(event: Event): void {
    event.preventDefault();
    const link = findLink(text, ['replay', ...pages]);
    if (link.ok) void goto(resolve(link.value as Pathname));
    else problem = link.problem;
  }
</script>

<form class="card stack" onsubmit={open}>
  <div class="emblems" aria-hidden="true">
    {#each games as game (game.id)}<div data-game={game.id}><game.Emblem /></div>{/each}
  </div>
  <label class="display" for={id}>{t('open.paste')}</label>
  <textarea
    {id}
    class="field"
    rows="3"
    placeholder={t('open.example')}
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={problem !== null}
    aria-describedby={problem && `${id}-problem`}
    bind:value={text}
    oninput={() => (problem = null)}
    onkeydown={(event) => event.key === 'Enter' && !isComposing(event) && open(event)}></textarea>
  {#if problem}
    <p id="{id}-problem" class="problem" role="alert">{t(`open.problems.${problem.kind}`)}</p>
  {/if}
  <button class="button large primary">{t('open.openLink')}</button>
</form>

<p class="muted">{t('challenge.aboutFiles')}</p>
<FileButton onpick={onfile}><Icon path={OPEN} size={20} />{t('challenge.pickFile')}</FileButton>

<style>
  form {
    background: radial-gradient(120% 60% at 50% 0, var(--accent-wash), var(--surface));
  }

  .emblems {
    display: flex;
    justify-content: center;
    gap: 12px;
  }

  .emblems div {
    flex: 0 1 56px;
    aspect-ratio: 1;
  }

  label {
    font-size: 1.2rem;
  }

  label,
  .muted {
    text-align: center;
    text-wrap: balance;
  }

  textarea {
    padding-block: 10px;
    resize: none;
  }
</style>
