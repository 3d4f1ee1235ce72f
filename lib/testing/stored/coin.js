module.exports = require("turnlab").defineGame({
  name: "coin",
  start: () => 0,
  step: (heads, { chance }) => (chance.flip() ? heads + 1 : 0),
  result: (heads) => (heads === 2 ? {} : null),
});
