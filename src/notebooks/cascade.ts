// A picture in a notebook has none of the site's style sheets, so they are worked into it here.
import { globSync, readFileSync } from 'node:fs';
import { transformStyleAttribute } from 'lightningcss';
import postcss, { type Container } from 'postcss';

type Style = Record<string, string>;

const FONTS: Style = { '--sans': 'sans-serif', '--serif': 'serif', '--mono': 'monospace' };
const PAINTING = /^(fill|stroke|font|text-anchor|dominant-baseline|opacity|color|paint-order)/;
const GENERATED = /::(before|after)$/;
/** Asking for an old browser turns `color-mix` and `calc` into plain values, as librsvg needs. */
const OLD_BROWSER = { chrome: 50 << 16 };

function declarationsOf({ nodes = [] }: Container): Style {
  const declarations = nodes.filter((node) => node.type === 'decl');
  return Object.fromEntries(declarations.map(({ prop, value }) => [prop, value]));
}

/** Enough for our own style sheets: they use no ids, and the choices in an `:is` weigh the same. */
function specificity(selector: string): number {
  const simple = selector.replace(/:(?:is|not)\(([^,)]*)[^)]*\)/g, '$1');
  const count = (pattern: RegExp): number => simple.match(pattern)?.length ?? 0;
  return 100 * count(/[.[:]/g) + count(/(^|[\s>+~])[a-z]/g);
}

/** The rules that hold at any size, weakest first. */
const RULES = globSync('src/styles/{*,figures/*}.css')
  .sort()
  .flatMap((file) => postcss.parse(readFileSync(file, 'utf8')).nodes)
  .filter((node) => node.type === 'rule')
  .flatMap((rule) => rule.selectors.map((selector) => ({ selector, style: declarationsOf(rule) })))
  .filter(({ selector, style }) =>
    GENERATED.test(selector)
      ? /^'.+'$/.test(style.content ?? '')
      : !/::|:(hover|focus|lang|fullscreen|has|popover)/.test(selector) &&
        Object.keys(style).some((name) => name.startsWith('--') || PAINTING.test(name)),
  )
  .sort((a, b) => specificity(a.selector) - specificity(b.selector));

function resolve(value: string, variables: Style): string {
  const innermost = /var\((--[\w-]+)(?:,\s*([^()]*))?\)/g;
  const next = value
    .replace(innermost, (_, name: string, fallback = 'inherit') => variables[name] ?? fallback)
    .replace(/light-dark\(([^,]+),[^)]+\)/g, '$1');
  return next === value ? value : resolve(next, variables);
}

function writeStyle(element: Element, style: Style, variables: Style): void {
  for (const { name, value } of [...element.attributes])
    if (value.includes('var(')) element.setAttribute(name, resolve(value, variables));
  const painting = Object.entries(style)
    .filter(([name]) => PAINTING.test(name))
    .map(([name, value]) => `${name}:${resolve(value, variables)}`);
  // librsvg knows the attribute, but not the property.
  if (style.rotate) element.setAttribute('transform', `rotate(${parseFloat(style.rotate)})`);
  const code = Buffer.from(painting.join(';'));
  const plain = code.length ? transformStyleAttribute({ code, targets: OLD_BROWSER }).code : '';
  element.setAttribute('style', String(plain));
}

/** Gives each element of each SVG its light-theme paint, and writes out `::before` and `::after`. */
export function inlineStyles(document: Document): void {
  const matched = new Map<Element, Style>();
  for (const { selector, style } of RULES) {
    const side = GENERATED.exec(selector)?.[1];
    for (const element of document.querySelectorAll(selector.replace(GENERATED, ''))) {
      if (side) element[side === 'before' ? 'prepend' : 'append'](style.content!.slice(1, -1));
      else matched.set(element, { ...matched.get(element), ...style });
    }
  }

  const descend = (element: Element, inherited: Style): void => {
    const own = element.getAttribute('style');
    const style = { ...matched.get(element), ...(own && declarationsOf(postcss.parse(own))) };
    const variables = { ...inherited, ...style, ...FONTS };
    if (element.closest('svg')) writeStyle(element, style, variables);
    for (const child of element.children) descend(child, variables);
  };
  descend(document.documentElement, {});
}
