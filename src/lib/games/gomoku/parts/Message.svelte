<!-- @component A line or two beside the board, in room that is always kept for it. -->
<script lang="ts">
  interface Props {
    text: string;
    /** For screen readers alone, before the text: what the board shows to everyone else. */
    spoken?: string;
    /** A player's own words, after the text. */
    quote?: string;
    urgent?: boolean;
  }

  let { text, spoken = '', quote = '', urgent = false }: Props = $props();
</script>

<p role="status" class={{ problem: urgent, quoting: quote }}>
  <span class="visually-hidden">{spoken}</span>
  <span class="text">{text}</span>
  {#if quote}<q>{quote}</q>{/if}
</p>

<style>
  p {
    display: grid;
    flex: none;
    place-content: safe center;
    min-height: max(var(--message-height, 2.8em), 4rem - 40px);
    font-size: min(clamp(0.82rem, 3.8cqmin, 1rem), 5.6cqmin);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  /* Under the board, more lines would move it between a player's two taps. */
  @container room (aspect-ratio <= 1.2) {
    p {
      height: 0;
      overflow-y: auto;
    }
  }

  .text {
    white-space: pre-line;
  }

  q {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.92em;
    overflow-wrap: anywhere;
    text-wrap: wrap;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 2);
    line-clamp: var(--lines, 2);
  }

  /* Beside a large board there is room to read a paragraph. */
  @container room (aspect-ratio > 1.2) and (min-height: 680px) {
    .quoting {
      justify-content: stretch;
    }

    q {
      --lines: 4;
      margin-top: 4px;
      padding-left: 8px;
      border-left: 3px solid var(--line-strong);
      text-align: start;
      white-space: pre-line;
      quotes: none;
    }
  }

  @container room (aspect-ratio > 1.2) and (min-height: 780px) {
    q {
      --lines: 8;
    }
  }
</style>
