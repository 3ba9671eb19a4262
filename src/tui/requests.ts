import type { Session } from '../codemod/session.ts';
import { ConfigError } from '../config/config-error.ts';
import type { Environment } from '../config/inputs.ts';
import { StateError } from '../config/state.ts';
import { edit } from './editor.ts';
import { reload } from './model/reload.ts';
import type { Review } from './model/review.ts';

/** Answers a request to edit or to reload. `reopen` reads the files anew. */
export function answer(asking: Review, reopen: () => Session, env: Environment): Review {
  const review = { ...asking, request: undefined };
  if (asking.request === 'edit') {
    const { hasChanged, trouble } = edit(review, env);
    if (!hasChanged)
      return { ...review, notice: trouble ?? 'No change. If the editor is still open, press r after you save.' };
  }
  try {
    return reload(review, reopen());
  } catch (error) {
    if (!(error instanceof ConfigError || error instanceof StateError)) throw error;
    return {
      ...review,
      notice: `Cannot read the files again, so your decisions stand. Mend this and press r: ${error.message}`,
    };
  }
}
