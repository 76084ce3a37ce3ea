import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { hintFlow } from './hint';
import { remarksFlow } from './remarks';
import { solutionFlow } from './solution';

export function helpFeature(services: Services): Pick<Routes, 'hint' | 'solution' | 'rewind' | 'remark'> {
  const { askSolution, rewind, warnIfLost } = solutionFlow(services);
  const { askHint, wasHinted } = hintFlow(services, warnIfLost);
  return {
    hint: askHint,
    solution: askSolution,
    rewind,
    remark: remarksFlow(services, { wasHinted, warnIfLost }),
  };
}
