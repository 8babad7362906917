// A stock Firefox, driven over WebDriver BiDi. Playwright's `moz-firefox` channel opens every page
// with `emulation.setMediaFeaturesOverride`, a command that Firefox 157 does not have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toolFolder } from '../conda-tools.ts';

/** With no proxy and no name look-ups, Firefox's own services have no way to call home. */
const PREFERENCES = `user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);`;

export interface Firefox {
  /** Sends a command of https://w3c.github.io/webdriver-bidi/ and gives its result. */
  send(method: string, params?: object): Promise<unknown>;
  /** Uncaught errors, each with the tab or frame that it came from. */
  readonly errors: { context: string; text: string }[];
  close(): Promise<void>;
}

/** Starts `FIREFOX_PATH`, or else conda-forge's Firefox, headless and with a new profile. */
export async function launchFirefox(): Promise<Firefox> {
  const program = process.env.FIREFOX_PATH ?? `${toolFolder('firefox')}/firefox`;
  const profile = mkdtempSync(join(tmpdir(), 'firefox-'));
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const child = spawn(program, ['--headless', '--remote-debugging-port=0', '--profile', profile], {
    stdio: ['ignore', 'ignore', 'pipe'],
    // Should a service try an address all the same, Firefox ends before it connects.
    env: { ...process.env, HOME: profile, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
  });
  let log = '';
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`Firefox has ended:\n${log}`)));
  const listening = Promise.withResolvers<string>();
  child.stderr.on('data', (text) => {
    const address = /BiDi listening on (\S+)\s/.exec((log += text))?.[1];
    if (address) listening.resolve(address);
  });
  const socket = new WebSocket(`${await Promise.race([listening.promise, died])}/session`);
  await once(socket, 'open');

  const errors: Firefox['errors'] = [];
  const commands: PromiseWithResolvers<unknown>[] = [];
  socket.onmessage = ({ data }) => {
    const { type, id, result, error, message, params } = JSON.parse(data);
    if (type === 'success') commands[id]!.resolve(result);
    else if (type === 'error') commands[id]!.reject(new Error(`${error}: ${message}`));
    else if (params.type === 'javascript') errors.push({ ...params.source, text: params.text });
  };
  function send(method: string, params = {}): Promise<unknown> {
    const id = commands.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return Promise.race([commands[id]!.promise, died]);
  }
  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });

  async function close(): Promise<void> {
    await send('browser.close');
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
  return { send, errors, close };
}
