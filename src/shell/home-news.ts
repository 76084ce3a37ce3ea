import type { ComponentChildren } from 'preact';

/** What the home says of one of the day's two challenges. */
export interface ChallengeNews {
  readonly done: boolean;
  readonly state: string;
  readonly marks?: ComponentChildren;
  /** The streak or the rating, once there is one. */
  readonly standing?: string;
}

/** What the home learns after it is drawn. Each part has its place waiting, so that nothing moves. */
export interface HomeNews {
  readonly deal: ChallengeNews;
  readonly puzzle: ChallengeNews;
  readonly suggestion: { readonly title: string; readonly reason: string; readonly follow: () => void };
}
