// The measure that the benchmark times, as a plug-in.
exports.measures = {
  earlyLeaderWins: (game) => (game.leaderAfter(20) === null ? null : game.leaderAfter(20) === game.winner),
};
