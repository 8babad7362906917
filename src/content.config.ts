import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { STARLIGHT_STRINGS } from './i18n/starlight.ts';

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content/docs', pattern: '**/*.mdx' }),
    schema: docsSchema(),
  }),
  i18n: defineCollection({ loader: () => STARLIGHT_STRINGS, schema: i18nSchema() }),
};
