import { existsSync } from 'node:fs';
import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import en from './content/i18n/en/site.json' with { type: 'json' };
import zh from './content/i18n/zh/site.json' with { type: 'json' };
import { basePath } from './scripts/site-address.ts';
import { CODE_THEME } from './src/markdown/code-theme.ts';
import { remarkHeadingIds } from './src/markdown/heading-ids.ts';
import { headingLinkLabels } from './src/markdown/heading-links.ts';
import { rehypeOpening } from './src/markdown/opening.ts';
import { rehypeScrollers } from './src/markdown/scrollers.ts';
import { offline } from './src/offline/build.ts';
import { dropBareBackdrops } from './src/styles/drop-bare-backdrops.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

const PARTS = {
  core: ['rules', 'recursion', 'call-stack', 'in-place', 'clockwise', 'analysis'],
  further: ['binary', 'state-graph', 'variants', 'beyond'],
  workshop: ['practice', 'playground', 'teachers'],
};
// Every chapter loads all of these. Left as forty small files, they compress badly and queue up.
const SHARED_CHUNKS = [
  {
    name: 'page',
    test: /src\/(i18n|elements\/(dom|storage|cell\/runner|page\/(?!index)))/,
    priority: 1,
  },
  // An entry script is fetched while the first paint waits for the styles, so it is left nearly empty.
  {
    name: 'widgets',
    test: /src\/(figures\/(figure|update|state|registry|towers|words|player|icons|solution)|elements\/(player|.*\/(code-cell|live-figure|timeline-panel|verdict-panel|book-exercise)))\.ts/,
  },
];
const OVERRIDES = [
  'Footer',
  'Head',
  'LanguageSelect',
  'MarkdownContent',
  'PageTitle',
  'Search',
  'Sidebar',
  'ThemeProvider',
  'ThemeSelect',
];

export default defineConfig({
  site: process.env.SITE_URL,
  base: basePath,
  outDir: process.env.OUT_DIR ?? 'dist',
  trailingSlash: 'always',
  prefetch: false,
  // Starlight offers content/docs/404.mdx to two routes, and the right one wins.
  prerenderConflictBehavior: 'ignore',
  devToolbar: { enabled: false },
  markdown: {
    shikiConfig: { theme: CODE_THEME },
    processor: unified({
      remarkPlugins: [remarkMath, remarkHeadingIds],
      rehypePlugins: [rehypeKatex, rehypeScrollers, rehypeOpening],
    }),
  },
  vite: {
    build: { cssTarget: ['chrome123', 'firefox124', 'safari17.5'], assetsInlineLimit: 0 },
    css: { postcss: { plugins: [dropBareBackdrops] } },
    worker: { format: 'es' },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS } } } },
      },
    },
  },
  integrations: [
    starlight({
      title: { en: en.title, 'zh-CN': zh.title },
      logo: { src: './public/favicon.svg' },
      locales: {
        root: { label: en.language, lang: 'en' },
        zh: { label: zh.language, lang: 'zh-CN' },
      },
      sidebar: Object.entries(PARTS).map(([part, slugs]) => ({
        label: en[`part.${part}`],
        translations: { 'zh-CN': zh[`part.${part}`] },
        items: slugs.filter((slug) => existsSync(`content/docs/${slug}.mdx`)),
      })),
      components: Object.fromEntries(
        OVERRIDES.map((name) => [name, `./src/components/site/${name}.astro`]),
      ),
      customCss: ['./src/styles/index.css'],
      markdown: { processedDirs: ['./content/docs'] },
      tableOfContents: false,
      expressiveCode: false,
    }),
    headingLinkLabels(),
    mdx({ optimize: true }),
    offline(),
  ],
});
