import en from '$lib/i18n/messages/en.json';
import zh from '$lib/i18n/messages/zh.json';
import { translator } from '$lib/i18n/translate';

export const english = translator(en, 'en').translate;
export const chinese = translator(zh, 'zh-CN').translate;
