import { expect } from '@playwright/test';

/** WebDriver's codes for keys that are not characters. */
const KEYS = { Control: '\uE009', End: '\uE010' };

/** Runs in the page. Brings an element into view and gives its middle, if it can be pressed there. */
function middleOf(selector) {
  const element = document.querySelector(selector);
  if (!element) return null;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** A Firefox tab with storage of its own, a real mouse and a real keyboard. */
export async function openTab({ send, errors }) {
  const { userContext } = await send('browser.createUserContext');
  const { context } = await send('browsingContext.create', { type: 'tab', userContext });
  await send('browsingContext.setViewport', { context, viewport: { width: 1280, height: 720 } });
  const act = (type, ...actions) =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] });

  async function evaluate(script, argument) {
    const call = `(${script})(${JSON.stringify(argument)})`;
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression: `(async () => JSON.stringify((await ${call}) ?? null))()`,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value);
  }

  async function pointAt(selector) {
    let point;
    const find = async () => (point = await evaluate(middleOf, selector));
    await expect.poll(find, `${selector} can be pressed`).not.toBeNull();
    await act('pointer', { type: 'pointerMove', ...point });
  }

  async function drag(from, to) {
    await pointAt(from);
    await act('pointer', { type: 'pointerDown', button: 0 });
    if (to) await pointAt(to);
    await act('pointer', { type: 'pointerUp', button: 0 });
  }

  /** Presses keys together. */
  function press(...keys) {
    const strokes = (type) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
    return act('key', ...strokes('keyDown'), ...strokes('keyUp').reverse());
  }

  return {
    evaluate,
    drag,
    press,
    click: (selector) => drag(selector),
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    textOf: (selector) => evaluate((one) => document.querySelector(one)?.textContent, selector),
    dataOf: (selector) =>
      evaluate((one) => ({ ...document.querySelector(one)?.dataset }), selector),
    /** The page's own. Those of the sandbox's frame are its policy at work. */
    errors: () => errors.filter((error) => error.context === context).map(({ text }) => text),
    close: () => send('browser.removeUserContext', { userContext }),
  };
}
