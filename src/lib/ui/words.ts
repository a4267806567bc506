import { catalogue } from '$lib/i18n/language.svelte';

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
    notLoaded: 'This part did not load. Check the network.',
    reload: 'Reload',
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
    notLoaded: '这部分没能加载，请检查网络。',
    reload: '重新加载',
    copied: '已复制，粘贴即可分享。',
    copyByHand: '复制以下内容即可分享',
  },
);
