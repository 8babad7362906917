import { button, create } from '../dom.ts';
import type { Desk } from './desk.ts';
import { clash, merge } from './merge.ts';
import { applyEntry, entryOf } from './own-work.ts';
import type { Work } from './work.ts';

const UNKNOWN_SHOWN = 5;

/** A line about the entries that belong to no exercise of this book, if there are any. */
export function unknownNote({ exercises: entries }: Work, { exercises, t }: Desk): Node[] {
  const unknown = entries.filter(({ id }) => !exercises.has(id));
  if (unknown.length === 0) return [];
  const ids = unknown.slice(0, UNKNOWN_SHOWN).map(({ id }) => id.slice(0, 40));
  return [create('p', {}, t('work.unknown', { count: unknown.length, ids: ids.join(', ') }))];
}

/** Adds a file's work to the reader's own. Where the two differ, nothing changes until they choose. */
export function importWork(work: Work, desk: Desk): void {
  const { exercises, t } = desk;
  const pairs = work.exercises.flatMap((entry) => {
    const exercise = exercises.get(entry.id);
    return exercise ? [{ exercise, entry }] : [];
  });
  const apply = (preferFile: boolean): void => {
    const saved = pairs.map(({ exercise, entry }) => {
      const own = entryOf(exercise);
      return applyEntry(exercise, preferFile ? merge(entry, own) : merge(own, entry));
    });
    const [result, key] = saved.every(Boolean)
      ? ['passed', 'import.done']
      : ['incomplete', 'import.unsaved'];
    desk.say(result, key, { count: pairs.length }, ...unknownNote(work, desk)).focus();
  };

  const clashes = pairs.filter(({ exercise, entry }) => clash(entry, entryOf(exercise)));
  if (clashes.length === 0) return apply(false);

  const titles = clashes.map(({ exercise }) => create('li', {}, exercise.ariaLabel!));
  const choices = create(
    'div',
    { className: 'controls' },
    button(t('import.keep-mine'), () => apply(false)),
    button(t('import.use-file'), () => {
      desk.exportFile();
      apply(true);
    }),
    button(t('cancel'), () => desk.say('stopped', 'import.cancelled').focus(), 'button quiet'),
  );
  const about = create('p', {}, t('import.about'));
  const list = create('ul', {}, ...titles);
  desk.say('incomplete', 'import.clash', { count: clashes.length }, list, about, choices).focus();
}
