<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { ERASER } from '$lib/ui/icons';
  import { TOOLS, type Tool } from './drawing';

  const TOOL_ICONS: Record<Tool, string> = {
    wall: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
    floor: ERASER,
    start: 'M4 19h9a3.5 3.5 0 000-7h-3a3.5 3.5 0 010-7h5M17.5 2.5a2.5 2.5 0 10.01 0',
    exit: 'M6 21V4l13 5-13 5',
    portal: 'M12 3a9 9 0 10.01 0M12 8a4 4 0 10.01 0',
    key: 'M8 3.5a4.5 4.5 0 10.01 0M11.5 11.5L20 20M16 16l-2.5 2.5M19 19l-2 2',
    door: 'M4 4h16v16H4zM12 8.5a2 2 0 10.01 0M12 12.5V16',
    arrow: 'M5 6l6 6-6 6M13 6l6 6-6 6',
    beetle:
      'M12 8a6 6.5 0 10.01 0M12 8v13M9 8.5a3 3.5 0 116 0M3 10l3 2M21 10l-3 2M3 19l3-2M21 19l-3-2',
  };

  let { value = $bindable() }: { value: Tool } = $props();
</script>

<div role="radiogroup" aria-label={t('snake.mazeEditor.tool')}>
  {#each TOOLS as tool, index (tool)}
    <label
      class={['button', { primary: tool === value }]}
      title="{t(`snake.mazeEditor.tools.${tool}`)} ({index + 1})"
    >
      <input type="radio" name="tool" value={tool} bind:group={value} />
      <Icon path={TOOL_ICONS[tool]} />{t(`snake.mazeEditor.tools.${tool}`)}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
  }

  label {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 3px 0 1px;
    font-size: min(0.75rem, 4.4vmin);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 4px solid Highlight;
    }
  }
</style>
