<!-- @component A line or two beside the board, in room that is always kept for it. -->
<script lang="ts">
  interface Props {
    text: string;
    /** For screen readers alone, before the text: what the board shows to everyone else. */
    spoken?: string;
    urgent?: boolean;
  }

  let { text, spoken = '', urgent = false }: Props = $props();
</script>

<p role="status" class={{ problem: urgent }}>
  <span class="visually-hidden">{spoken}</span>
  <span class="text">{text}</span>
</p>

<style>
  p {
    display: grid;
    flex: none;
    place-content: center;
    min-height: 2.6em;
    font-size: clamp(0.82rem, 3.8cqmin, 1rem);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  .text {
    white-space: pre-line;
  }
</style>
