import { catalogue } from '$lib/i18n/language.svelte';
import type { HelpSection } from '../contract/game';

interface About {
  topic: string;
  name: string;
  licences: string;
  sections: HelpSection[];
}

export const about = catalogue<About>(
  {
    topic: 'Topic',
    name: 'About',
    licences: 'Licence texts (online)',
    sections: [
      {
        title: 'About Recess',
        points: [
          'Four classic games with no ads, no account and no tracking. After one visit, all of them work without a network.',
          'Each game saves as you play. Close it at any moment, and Continue picks up where you were.',
        ],
      },
      {
        title: 'Your records',
        points: [
          'Records stay on this device and are never uploaded. A backup from Settings moves them to another.',
          'New deals are ranked, and so is your first try at a daily. Deals that you have seen before are recorded and marked.',
          'Any record can be watched again, or sent to a friend as a challenge.',
          'Safari erases a site’s data after seven days without a visit. Adding Recess to the Home Screen prevents that.',
        ],
      },
      {
        title: 'Keys in every game',
        keys: [
          ['Esc / P', 'Pause and resume'],
          ['M', 'Sound on and off'],
        ],
      },
      {
        title: 'Credits',
        points: [
          'Recess is free software under the MIT licence.',
          'The food, animal and thing tiles are Fluent Emoji, © Microsoft Corporation, MIT licence.',
          'Built with Svelte, SvelteKit, idb, Workbox, Valibot and Comlink. The music, mazes, mahjong faces and Gomoku engine were made for Recess.',
        ],
      },
    ],
  },
  {
    topic: '目录',
    name: '关于',
    licences: '许可证全文（需联网）',
    sections: [
      {
        title: '关于课间',
        points: [
          '四款经典小游戏，没有广告，不用注册，也不追踪。打开过一次，断网也能玩。',
          '每个游戏都会自动存档。随时可以离开，点“继续”就能接着玩。',
        ],
      },
      {
        title: '你的记录',
        points: [
          '记录只保存在这台设备上，从不上传。换设备时，在“设置”里导出备份即可带走。',
          '全新的一局和每日挑战的首次尝试计入排名；见过的局面只记录并加以标注。',
          '每条记录都能回放，也能发给朋友来挑战。',
          'Safari 会清除七天未访问的网站数据。把课间添加到主屏幕即可避免。',
        ],
      },
      {
        title: '通用按键',
        keys: [
          ['Esc / P', '暂停或继续'],
          ['M', '开关声音'],
        ],
      },
      {
        title: '致谢',
        points: [
          '课间是自由软件，采用 MIT 许可证。',
          '食物、动物和物品图案来自 Fluent Emoji，© Microsoft Corporation，采用 MIT 许可证。',
          '使用 Svelte、SvelteKit、idb、Workbox、Valibot 和 Comlink 构建。音乐、迷宫、麻将牌面和五子棋引擎均为课间原创。',
        ],
      },
    ],
  },
);
