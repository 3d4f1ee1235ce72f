// What a cell can do that the types forbid.
import { InputError } from "../../core/errors";
import * as ladders from "../ladders";

const config = ladders.parseConfig("Hold 10 -3 -1");
const [line] = config.lines;
const moves = (request: object) => () => ladders.moves({ seed: "a", ...request });
const toll = (more: object = {}) => ({ name: "Toll", fields: [], land: () => {}, ...more });

test.each([
  [{ config, die: null }, /die must not be null/],
  [{ config, overshoot: null }, /overshoot must not be null/],
  [{ config, rolls: Array(3) }, /Each roll must be/],
  [{ config: { ...config, size: 5 } }, /Unknown option "size" in the config/],
  [{ config: { lines: [null] } }, /config.lines\[0\] must be an object/],
  [{ config: { lines: [{ ...line, frequncy: 20 }] } }, /Did you mean "frequency"/],
  [{ config: { lines: [{ ...line, kind: "Hold" }] } }, /can also be text/],
  [{ config: { lines: [{ ...line, numbers: undefined }] } }, /a list of numbers/],
  [{ config: "Toll 50", kinds: [toll({ aliases: "Tax" })] }, /aliases must be a list/],
  [
    { config: "Toll 100", kinds: [toll({ land: (visit: ladders.Visit) => (visit.stock = 0.5) })] },
    /Toll's stock/,
  ],
])("request %# is refused", (request, cause) => {
  expect(moves(request)).toThrow(InputError);
  expect(moves(request)).toThrow(cause);
});

test("a sweep does not label the default's row as null", async () => {
  await expect(ladders.sweep({ config, games: 1 }, { die: [null, 4] })).rejects.toThrow(
    /die must not be null/,
  );
});

test.each([{ finish: 200 }, { finish: 5 }, { start: 3 }, { width: 0 }])(
  "a board edited with %j is refused",
  (edit) => {
    const board = Object.assign(ladders.parseBoard("finish 20\nLadder 2 9"), edit);
    expect(moves({ board })).toThrow(/cannot be edited in place/);
  },
);

test("a board made with a kind is not played as if with its redefinition", () => {
  const first = toll();
  const board = ladders.parseBoard("finish 20\nToll 3", { kinds: [first] });
  expect(moves({ board, kinds: [first] })().at(-1)?.to).toBe(20);
  expect(moves({ board, kinds: [toll()] })).toThrow(/"Toll" is taken/);
});
