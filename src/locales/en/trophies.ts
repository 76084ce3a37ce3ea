import type { Translation } from '../translation';

export const trophies: Translation<'trophies'> = {
  title: 'The cabinet',
  none: 'Your medals and trophies will stand here.',
  motto_one: 'One trophy out of {{total}}',
  motto_other: '{{count}} trophies out of {{total}}',
  latest_one: 'Your first trophy',
  latest_other: 'Your latest trophies',
  near: 'Within reach',
  first: 'To begin with',
  medals: 'Monthly medals',
  medalsAbout:
    '{{bronze}} days won for bronze, {{silver}} for silver, the whole month for gold. It is never too late.',
  backs: 'Card backs',
  chosen: 'On your table',
  choose: 'Play with this back',
  earnedOn: 'Earned on {{day}}',
  count: '{{reached, number}}/{{goal, number}}',
  new_one: 'Trophy: {{name}}',
  new_other: '{{count}} new trophies',
  newBack: 'A card back is waiting for you.',
  family: {
    wins: 'Wins',
    mastery: 'Levels',
    accuracy: 'Fine play',
    daily: 'Daily deal',
    study: 'Study',
    style: 'Flair',
  },
  list: {
    'wins-1': {
      name: 'First success',
      about: 'Win a game from start to finish.',
    },
    'wins-10': {
      name: 'Getting the knack',
      about: 'Win 10 games.',
    },
    'wins-50': {
      name: 'A regular’s table',
      about: 'Win 50 games.',
    },
    'wins-250': {
      name: 'Pillar of the club',
      about: 'Win 250 games.',
    },
    'wins-1000': {
      name: 'A thousand successes',
      about: 'Win 1,000 games.',
    },
    'run-3': {
      name: 'Hat trick',
      about: 'Win 3 games in a row.',
    },
    'run-10': {
      name: 'Perfect ten',
      about: 'Win 10 games in a row.',
    },
    medium: {
      name: 'Jack',
      about: 'Win at Medium or above, without help.',
    },
    hard: {
      name: 'Queen',
      about: 'Win at Hard or above, without help.',
    },
    expert: {
      name: 'King',
      about: 'Win at Expert, without help.',
    },
    'expert-10': {
      name: 'Ace',
      about: 'Win 10 times at Expert, without help.',
    },
    draw3: {
      name: 'Three by three',
      about: 'Win in draw 3.',
    },
    'draw3-25': {
      name: 'Waltz time',
      about: 'Win 25 times in draw 3.',
    },
    limited: {
      name: 'No second look',
      about: 'Win with a limit of one pass, or three in draw 3.',
    },
    'unaided-5': {
      name: 'No safety net',
      about: 'Win 5 games without help.',
    },
    'unaided-100': {
      name: 'Single-handed',
      about: 'Win 100 games without help.',
    },
    'accurate-1': {
      name: 'A good eye',
      about: 'Win without help, with 90% accuracy.',
    },
    'accurate-10': {
      name: 'A steady hand',
      about: 'Win 10 times without help, with 90% accuracy.',
    },
    'accurate-50': {
      name: 'Clockwork',
      about: 'Win 50 times without help, with 90% accuracy.',
    },
    flawless: {
      name: 'Flawless',
      about: 'Win without help, with 100% accuracy over five decisions or more.',
    },
    comeback: {
      name: 'Against the odds',
      about: 'Win without help, after falling below a 20% chance.',
    },
    'days-3': {
      name: 'Three days running',
      about: 'Win the daily deal 3 days in a row.',
    },
    'days-7': {
      name: 'A fine week',
      about: 'Win the daily deal 7 days in a row.',
    },
    'days-30': {
      name: 'The ritual',
      about: 'Win the daily deal 30 days in a row.',
    },
    'daily-100': {
      name: 'The Hundred Days',
      about: 'Win 100 days of the calendar.',
    },
    marks: {
      name: 'Three of a kind',
      about: 'Win a daily deal accurately, without help.',
    },
    'marks-10': {
      name: 'Ten times three',
      about: 'Win 10 daily deals accurately, without help.',
    },
    'medal-gold': {
      name: 'A golden month',
      about: 'Win every day of a month.',
    },
    'lessons-8': {
      name: 'Well schooled',
      about: 'Finish 8 lessons.',
    },
    'stars-16': {
      name: 'Top of the class',
      about: 'Earn three stars in 16 lessons.',
    },
    'puzzles-10': {
      name: 'A nose for it',
      about: 'Solve 10 puzzles at the first try.',
    },
    'puzzles-100': {
      name: 'Sleuth',
      about: 'Solve 100 puzzles at the first try.',
    },
    'puzzle-run': {
      name: 'On a roll',
      about: 'Solve 10 puzzles in one run.',
    },
    quick: {
      name: 'In a trice',
      about: 'Win without help in under 3 minutes.',
    },
    short: {
      name: 'Straight to the point',
      about: 'Win without help in 110 moves or fewer.',
    },
    again: {
      name: 'The rematch',
      about: 'Win a deal after another try.',
    },
    both: {
      name: 'The double',
      about: 'Win both draws of one day.',
    },
    vegas: {
      name: 'Breaking the bank',
      about: 'Win a Vegas game.',
    },
  },
};
