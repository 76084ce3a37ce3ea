import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { Share } from './Share';

export const shareFeature = ({ navigation }: Services): Pick<Routes, 'share'> => ({
  share: (session) => navigation.open({ name: 'share', Sheet: () => <Share session={session} /> }),
});
