/** Raised whenever the answers of the judge or the Method change, so that stored analyses and readings are made again. A test says when. */
export const JUDGE_EDITION = 4;
