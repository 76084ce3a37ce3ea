import { openResults } from '../../storage/results';
import { showStorageFault } from '../store';

export const results = openResults(showStorageFault);
