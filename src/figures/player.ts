import type { Translate } from '../i18n/strings.ts';
import { child, children, type Root } from './figure.ts';
import { drawIcon, type IconName } from './icons.ts';

const SPEEDS = [0.5, 1, 2, 4, 16];

export interface PlayerState {
  readonly step: number;
  readonly lastStep: number;
  readonly playing?: boolean;
}

/** The controls of the one player. `elements/player.ts` makes them work. */
export function drawPlayer(
  root: Root,
  { step, lastStep, playing }: PlayerState,
  t: Translate,
): void {
  root.classed('controls player', true).attr('role', 'group').attr('aria-label', t('player.name'));
  const button = (action: string, icon: IconName, style: string, atEnd: boolean): void => {
    const label = t(`player.${icon}`);
    child(root, 'button', `player-${action} button icon-only ${style}`)
      .attr('type', 'button')
      .attr('data-player', action)
      .attr('aria-label', label)
      .attr('title', label)
      // Not `disabled`, which would throw the keyboard's focus out at either end.
      .attr('aria-disabled', atEnd)
      .call(drawIcon, icon);
  };
  button('play', playing ? 'pause' : 'play', 'primary', lastStep === 0);
  button('back', 'back', '', step === 0);
  button('forward', 'forward', '', step === lastStep);

  child(root, 'input', 'player-scrub')
    .attr('type', 'range')
    .attr('data-player', 'scrub')
    .attr('max', lastStep)
    .attr('value', step)
    .property('value', String(step))
    .attr('aria-label', t('player.scrub'));
  child(root, 'output', 'player-count')
    .attr('aria-live', 'off')
    .text(t('player.count', { step, lastStep }));

  const speed = child(root, 'select', 'player-speed')
    .attr('data-player', 'speed')
    .attr('aria-label', t('player.speed'));
  if (!speed.select('option').empty()) return;
  children(speed, 'option', SPEEDS)
    .attr('value', (value) => value)
    .attr('selected', (value) => (value === 1 ? '' : null))
    .text((value) => `${value}×`);
}
