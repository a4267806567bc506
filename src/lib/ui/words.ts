import { catalogue } from '$lib/platform/language';

export const t = catalogue(
  {
    app: 'Recess',
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    history: 'History',
    settings: 'Settings',
    help: 'Help',
    music: 'Music',
    effects: 'Effects',
    copied: 'Copied. Paste it anywhere.',
    copyByHand: 'Copy this to share it',
  },
  {
    app: '课间',
    back: '返回',
    close: '关闭',
    cancel: '取消',
    history: '历史记录',
    settings: '设置',
    help: '帮助',
    music: '音乐',
    effects: '音效',
    copied: '已复制，粘贴即可分享。',
    copyByHand: '复制以下内容即可分享',
  },
);
