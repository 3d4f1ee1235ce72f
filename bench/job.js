// One simulation in a process of its own, so that its peak memory is its own.
const { ladders } = require("../dist");

const { request, workers, plugins } = JSON.parse(process.argv[2]);
const began = performance.now();
ladders.simulate({ players: 3, seed: "bench", ...request }, { workers, plugins }).then(() => {
  const seconds = (performance.now() - began) / 1e3;
  console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
});
