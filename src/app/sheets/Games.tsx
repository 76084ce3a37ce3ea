import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { localDay } from '../../storage';
import { Button } from '../../ui/Button';
import { formatDay, gameProgress } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { closeSheet, openSheet } from '../navigation';
import { resumableGames, resume } from '../play/opening';

function Games(): JSX.Element {
  return (
    <Sheet title={t('settings.games')} onClose={closeSheet}>
      <div class="stack">
        {resumableGames()
          .slice(1)
          .map((game) => (
            <Button
              key={game.slot}
              look="row"
              icon={Play}
              action="resume"
              detail={formatDay(localDay(new Date(game.updatedAt)))}
              onClick={() => resume(game.slot)}
            >
              {gameProgress(game)}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}

export const openGames = (): void => openSheet(Games);
