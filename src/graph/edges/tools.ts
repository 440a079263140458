// What the modules that add edges share.
import type { Draft } from '../draft.ts';
import type { Resolver } from '../resolver.ts';
import type { Dispatch } from './dispatch.ts';
import type { Mentions } from './mentions.ts';
import type { Names } from './names.ts';
import type { PublicApi } from './public-api.ts';

export interface Tools {
  draft: Draft;
  resolver: Resolver;
  mentions: Mentions;
  names: Names;
  dispatch: Dispatch;
  publicApi: PublicApi;
}
