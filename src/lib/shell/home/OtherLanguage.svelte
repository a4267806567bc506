<!-- @component One tap to the language that a player who cannot read this one most likely wants. -->
<script lang="ts">
  import {
    browserLanguage,
    language,
    languageChoice,
    languageName,
  } from '$lib/i18n/language.svelte';

  const other = $derived([browserLanguage(), 'en', 'zh'].find((tag) => tag !== language()) ?? 'en');
</script>

<button class="button quiet" lang={other} onclick={() => (languageChoice.value = other)}>
  {languageName(other)}
</button>

<style>
  button {
    margin-inline: -4px;
    padding-inline: 4px;
    color: var(--muted);
    font-size: 1rem;
  }
</style>
