export const advice = {
  revealFirst: 'Jouez d’abord {{card, the}} : ce coup retournait une carte cachée.',
  emptyForKing: 'Déplacer {{card, the}} vide une colonne, mais aucun Roi en vue n’en a besoin.',
  lookFirst: 'Avant de piocher, regardez {{card, the}} : son déplacement retourne une carte cachée.',
  bury: '{{small, subject}} pouvait monter en fondation : {{card, the}} l’en empêche.',
  rushNeeded: '{{card, subject}} monte trop tôt : {{needy, the}} en a besoin au tableau.',
  rushRed: '{{card, subject}} monte trop tôt : une carte noire peut encore en avoir besoin.',
  rushBlack: '{{card, subject}} monte trop tôt : une carte rouge peut encore en avoir besoin.',
};
