import en from '../../content/i18n/en/starlight.json' with { type: 'json' };
import zh from '../../content/i18n/zh/starlight.json' with { type: 'json' };

/** The strings of the parts of Starlight that the book keeps, under Starlight's own keys. */
export const STARLIGHT_STRINGS = { en, 'zh-CN': zh };
