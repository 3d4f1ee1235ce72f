// One simulation in a process of its own, so that its peak memory is its own.
const { ladders } = require("../dist");

const { request, workers, plugins } = JSON.parse(process.argv[2]);
const began = performance.now();
// Sampled, because the system's own record of the peak begins at the size of the parent process.
let bytes = 0;
const onProgress = () => (bytes = Math.max(bytes, process.memoryUsage.rss()));
ladders.simulate({ players: 3, seed: "bench", ...request }, { workers, plugins, onProgress }).then(() => {
  const seconds = (performance.now() - began) / 1e3;
  console.log(JSON.stringify({ seconds, megabytes: bytes / 2 ** 20 }));
});
