export const advice = {
  revealFirst: '{{card, subject}} pouvait libérer une carte cachée : votre coup l’en empêche.',
  emptyForKing: 'Aucun Roi en vue pour cette colonne : {{card, the}} pouvait rester en place.',
  lookFirst: 'Avant de piocher, regardez bien : {{card, the}} peut libérer une carte cachée.',
  bury: '{{small, subject}} pouvait monter aux fondations : {{card, the}} l’en empêche.',
  rushNeeded: '{{card, subject}} monte trop tôt : {{needy, the}} en a besoin au tableau.',
  rushRed: '{{card, subject}} monte trop tôt : une carte noire peut encore en avoir besoin.',
  rushBlack: '{{card, subject}} monte trop tôt : une carte rouge peut encore en avoir besoin.',
};
