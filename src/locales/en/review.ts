import type { review as french } from '../fr/review';

export const review: typeof french = {
  thinking: 'Reviewing…',
  mistake: 'Mistake · {{title}}',
  badLuck: 'Bad luck',
  verdict: {
    won: 'Game won: none of your moves threw it away.',
    winnable: 'No losing move: the game could still be won.',
    lostFromStart: 'Not your fault: this deal was lost from the start.',
    undecided: 'Undecided: the search could not tell where the game turned.',
    mistake: 'At move {{number}}, choosing to $t(help.move.{{move}}) lost the game.',
    badLuck:
      'At move {{number}}, choosing to $t(help.move.{{move}}) lost the game. Nothing in sight could have told you.',
  },
  showBetter: 'Better move',
  showPlayed: 'Your move',
  replay: 'Replay from here',
  playOn: 'Play on',
  start: 'Start',
  turningPoint: 'Key move',
  previous: 'Back',
  next: 'Forward',
  handsOff: 'To play this position, choose “Replay from here”.',
  timeline: 'Course of the game',
  at: 'Move {{number}}, {{standing}}',
  standing: {
    winnable: 'winnable',
    undecided: 'undecided',
    lost: 'lost',
  },
  legend: {
    turned: 'cards turned up',
    home: 'cards home',
  },
};
