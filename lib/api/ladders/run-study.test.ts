import * as ladders from "../ladders";

test("a cell's square is kept off other threads, even if a sweep's first row leaves it out", async () => {
  const kinds = [{ name: "Toll", fields: [], land: () => {} }];
  const request = { board: "finish 9\nToll 3", kinds, games: 5 };
  await expect(ladders.sweep(request, { "Toll@3": ["off", "on"] }, { workers: 2 })).rejects.toThrow(
    "Only this thread has the square Toll",
  );
});

test("a sweep and a difference point from game to the calls that take it", async () => {
  const request = { board: "finish 9", game: 7 } as ladders.StudyRequest;
  await expect(ladders.sweep(request, { die: [4] })).rejects.toThrow("give game to moves or play");
  await expect(ladders.difference(request, { die: 4 })).rejects.toThrow("give game to moves or play");
});
