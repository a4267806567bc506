import { catalogue } from '$lib/platform/language';

export const t = catalogue(
  {
    watch: 'Watch',
    challenge: 'Challenge a friend',
    shareGame: 'Share the game',
    download: 'Download',
    unfinished: 'did not finish',
    versus: {
      won: (name: string, mark: string) => `You beat ${name} (${mark})!`,
      lost: (name: string, mark: string) => `${name} wins this one (${mark}).`,
      drawn: (name: string, mark: string) => `A tie with ${name} (${mark}).`,
    },
  },
  {
    watch: '看回放',
    challenge: '向朋友发起挑战',
    shareGame: '分享棋局',
    download: '下载',
    unfinished: '未完成',
    versus: {
      won: (name, mark) => `你赢了${name}（${mark}）！`,
      lost: (name, mark) => `这一局${name}更胜一筹（${mark}）。`,
      drawn: (name, mark) => `你和${name}打成平手（${mark}）。`,
    },
  },
);
