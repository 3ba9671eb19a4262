import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { openSession } from '../../src/setup/open-session.ts';
import { App } from '../../src/tui/app.tsx';
import { press } from '../../src/tui/model/keys.ts';
import { allEntries, openReview, standingOf } from '../../src/tui/model/review.ts';
import { nextWork } from '../../src/tui/model/work.ts';
import { Store } from '../../src/tui/store.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';

export const HEAD = `variable "enabled" {
  type    = bool
  default = false
}

resource "terraform_data" "seed" {}
`;

/** A block that hoist-conditions cures. It needs `HEAD`. */
export const hoistable = (name) => `
resource "terraform_data" "${name}" {
  for_each = { for ${name} in split(",", terraform_data.seed.id) : ${name} => 1 if var.enabled }
}
`;

/** pin-keys cures it, with new addresses. */
export const REKEYED = `
resource "terraform_data" "server" {
  for_each = toset(["blue", "green"])
}

resource "terraform_data" "record" {
  for_each = { for server in terraform_data.server : server.id => server }
}
`;

export function sessionIn(dir, flags = {}, transforms = BUILT_IN_TRANSFORMS) {
  const host = { cwd: () => dir, env: {}, readStdin: () => Buffer.from('') };
  return openSession({ paths: [], vars: [], ...flags }, transforms, host);
}

/** hoist-conditions, with each proposal replaced by what `vary` makes of it. */
export function hoistingWith(vary) {
  const transform = BUILT_IN_TRANSFORMS.find(({ name }) => name === 'hoist-conditions');
  return [{ ...transform, propose: (...args) => [...transform.propose(...args)].slice(0, 1).flatMap(vary) }];
}

export function settle(start) {
  let review = start;
  for (let work = nextWork(review); work; work = nextWork(review)) review = work.step();
  return review;
}

/** Drives the model alone, and lets its work end after each key. */
export function pressing(review, ...keys) {
  const viewport = { height: 20, mostScroll: 0, isSplit: false };
  return keys.reduce((current, key) => settle(press(current, key, viewport)), settle(review));
}

export function standings(review) {
  return allEntries(review).map((entry) => standingOf(review, entry));
}

/** Drives the components through Ink. */
export async function show(session, { columns = 100, rows = 40, colours = 'none' } = {}) {
  const store = new Store(openReview(session), (error) => {
    throw error;
  });
  const app = (size) => <App store={store} size={size} colours={colours} />;
  const ink = render(app({ columns, rows }));
  onTestFinished(ink.unmount);
  const idle = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await vi.waitUntil(() => !nextWork(store.get()), { timeout: 100_000, interval: 5 });
    await new Promise((resolve) => setTimeout(resolve));
    return stripVTControlCharacters(ink.lastFrame());
  };
  return {
    first: await idle(),
    review: store.get,
    raw: ink.lastFrame,
    async type(...inputs) {
      let frame = '';
      for (const input of inputs) {
        ink.stdin.write(input);
        await new Promise(setImmediate);
        frame = await idle();
      }
      return frame;
    },
    resize(size) {
      ink.rerender(app(size));
      return idle();
    },
  };
}
