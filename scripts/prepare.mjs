// Builds what the package carries. npm runs it to pack, and to install from git, perhaps on Node 20.
import { execSync } from 'node:child_process';
import { realpathSync, rmSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;

// npm also runs it after installing a clone's own dependencies, where nobody wants a package yet.
const isOwnInstall =
  !['pack', 'publish', 'run', 'run-script'].includes(command ?? 'run') &&
  realpathSync(project) === realpathSync('.');
// Before version 11, `npm pack --ignore-scripts` runs it all the same.
const isUnwanted = process.env.npm_config_ignore_scripts === 'true';

// The package's site stands at a server's root, and the outer npm's flags are not for our set-up.
const NOT_INHERITED =
  /^(BASE_PATH|SITE_URL|OUT_DIR|OUT_ROOT|npm_config_(global|location|prefix|dry_run|json|package_lock))$/;

if (!isOwnInstall && !isUnwanted) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
  );
  rmSync('lib', { recursive: true, force: true });
  // Scripts read the tarball's name from the standard output of `npm pack`.
  execSync('npm run build && npm run build:lib', { env, stdio: ['ignore', 2, 2] });
}
