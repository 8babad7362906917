/** The radio group, the menus or the lines that make up an answer, in the order shown. */
export const answerParts = (exercise: Element): HTMLElement[] => [
  ...exercise.querySelectorAll<HTMLElement>('[data-answer-part]'),
];

export function readAnswer(exercise: Element): string[] {
  return answerParts(exercise).map((part) =>
    part instanceof HTMLSelectElement
      ? part.value
      : (part.dataset.line ?? part.querySelector<HTMLInputElement>(':checked')?.value ?? ''),
  );
}

/** Whatever in the answer the exercise does not offer is passed over. */
export function showAnswer(exercise: Element, answer: readonly string[]): void {
  const parts = answerParts(exercise);
  if (readAnswer(exercise).join() === answer.join()) return;
  for (const [index, id] of answer.slice(0, parts.length).entries()) {
    const part = parts[index]!;
    const line = parts.find(({ dataset }) => dataset.line === id);
    line?.parentElement!.append(line);
    if (part instanceof HTMLSelectElement) part.value = id;
    for (const radio of part.querySelectorAll('input')) radio.checked = radio.value === id;
  }
}
