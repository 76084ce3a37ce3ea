// The fair expert. It never looks at a face-down card, and it alone may call a move a mistake. See docs/judge.md.
export { analyse, analysing, type Analysis } from './analysis';
export { bestLine, passedOver } from './choice';
export { compareMove, type Comparison, reviewRetry } from './compare';
export { type Grade, GRADES } from './grades';
export { faultAt, type Moment } from './moments';
export { oddsAfter, oddsOf } from './odds';
export { turnsOf } from './turns';
export { faultOf, rounded } from './weigh';
export { sayClosed, type Sentence, whyWorse } from './why';
