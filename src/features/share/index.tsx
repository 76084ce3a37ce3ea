import { ChartSpline, Link, ListVideo, Puzzle } from 'lucide-preact';
import { formatLink } from '../../engine';
import type { Session } from '../../session/session';
import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { t } from '../../ui/text';
import { type Offer, Share } from './Share';

function gameOffers({ game: { start, moves }, life }: Session): Offer[] {
  const { deal } = life.peek();
  const offers = [
    {
      action: 'share-deal',
      icon: Link,
      label: t('settings.share.deal'),
      detail: t('settings.share.dealDetail'),
      query: formatLink({ start, moves: [], deal }),
    },
    {
      action: 'share-game',
      icon: ListVideo,
      label: t('settings.share.game'),
      detail: t('settings.share.gameDetail', { count: moves.length }),
      query: formatLink({ start, moves, deal }),
    },
  ];
  return moves.length > 0 ? offers : offers.slice(0, 1);
}

export function shareFeature({
  navigation,
}: Services): Pick<Routes, 'share' | 'sharePuzzle' | 'shareReview'> {
  const open = (offers: readonly Offer[]): void =>
    navigation.open({ name: 'share', Sheet: () => <Share offers={offers} /> });
  return {
    share: (session) => open(gameOffers(session)),
    sharePuzzle: (id) =>
      open([
        {
          action: 'share-puzzle',
          icon: Puzzle,
          label: t('puzzles.share'),
          detail: t('puzzles.shareDetail'),
          query: `?puzzle=${id}`,
        },
      ]),
    shareReview: (query) =>
      open([
        {
          action: 'share-review',
          icon: ChartSpline,
          label: t('settings.share.review'),
          detail: t('settings.share.reviewDetail'),
          query,
        },
      ]),
  };
}
