// Builds the package when npm installs it from a folder or from git.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const npm = (...args) => execFileSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });

// For a global install, npm runs this script without first installing the tools that the build needs.
if (!existsSync('node_modules/esbuild')) {
  npm('ci', '--global=false', '--location=project', `--prefix=${process.cwd()}`, '--include=dev', '--ignore-scripts');
}
npm('run', 'build');
