import { child, type Root } from '../../figures/figure.ts';

/** A child that is always there, so that the order holds, but is shown only when it is needed. */
export function part(parent: Root, tag: string, className: string, isShown: boolean): Root {
  return child(parent, tag, className).attr('hidden', isShown ? null : '');
}

/** A button whose `data-do` the live view acts on. */
export function action(parent: Root, name: string, label: string, isShown = true): Root {
  return part(parent, 'button', `verdict-${name} button`, isShown)
    .attr('type', 'button')
    .attr('data-do', name)
    .text(label);
}
