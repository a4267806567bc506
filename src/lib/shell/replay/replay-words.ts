import { catalogue } from '$lib/i18n/language.svelte';

export const t = catalogue(
  {
    replay: 'Replay',
    controls: 'Replay controls',
    position: 'Position',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step forward',
    speed: (speed: number) => `Speed: ${speed}×`,
    at: (now: string, end: string) => `${now} of ${end}`,
    close: 'Close the replay',
  },
  {
    replay: '回放',
    controls: '回放控制',
    position: '进度',
    play: '播放',
    pause: '暂停',
    back: '上一步',
    forward: '下一步',
    speed: (speed) => `速度：${speed}×`,
    at: (now, end) => `${now}，共 ${end}`,
    close: '关闭回放',
  },
);
