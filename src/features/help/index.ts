import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { hintFlow } from './hint';
import { remarksFlow } from './remarks';
import { solutionFlow } from './solution';
import { stallFlow } from './stall';

export function helpFeature(services: Services): Pick<Routes, 'hint' | 'solution' | 'rewind' | 'remark'> {
  const { askSolution, rewind, warnIfLost } = solutionFlow(services);
  const { askHint, wasHinted } = hintFlow(services, warnIfLost);
  const remark = remarksFlow(services, { wasHinted, warnIfLost });
  const noticeStall = stallFlow(services);
  return {
    hint: askHint,
    solution: askSolution,
    rewind,
    remark(session, before, move) {
      noticeStall(session);
      return remark(session, before, move);
    },
  };
}
