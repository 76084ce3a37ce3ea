import type { Translation } from '../translation';

export const data: Translation<'data'> = {
  errors: {
    tooBig: 'This file is too big: the limit is {{limit, number}} MB.',
    empty: 'This file is empty.',
    unreadable: 'This file is incomplete or damaged. Export your data again.',
    notABackup: 'This file is not a Réussite backup.',
    newer: 'This backup comes from a newer version. Update the game, then try again.',
    badField: 'This backup is damaged: the field “{{field}}” is missing or invalid.',
    tooManyGames: 'This backup holds more than {{limit, number}} games in progress.',
    badGame: 'Game in progress no. {{index, number}} of this backup has an impossible position or move.',
    badResult: 'Finished game no. {{index, number}} of this backup has an impossible position or move.',
    full: 'There is not enough room left on this device. Nothing was imported.',
    outOfReach:
      'The export failed: some of your data cannot be read. No file was made. Reload the page, then try again.',
    tooMuch: 'The export failed: your data is over the limit of {{limit, number}} MB.',
    refused: 'This browser cannot store your games. Nothing was imported.',
  },
};
