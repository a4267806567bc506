import { catalogue } from '$lib/i18n/language.svelte';

export const t = catalogue(
  {
    general: 'General',
    language: 'Language',
    auto: 'Automatic',
    theme: 'Theme',
    dark: 'Dark',
    light: 'Light',
    sound: 'Sound',
    musicVolume: 'Music volume',
    effectsVolume: 'Effects volume',
    app: 'App',
  },
  {
    general: '通用',
    language: '语言',
    auto: '跟随系统',
    theme: '主题',
    dark: '深色',
    light: '浅色',
    sound: '声音',
    musicVolume: '音乐音量',
    effectsVolume: '音效音量',
    app: '应用',
  },
);
