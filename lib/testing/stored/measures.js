exports.measures = {
  earlyLead: (game) => (game.leaderAfter(3) === null ? null : game.leaderAfter(3) === game.winner),
  tenthDay: (game) => game.piAfter(10),
  overPar: (run) => (run.finished ? run.turns - run.par : null),
};
