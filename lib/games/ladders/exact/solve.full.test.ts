import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { solved } from "../testing/exact";

const read = (...path: string[]) => readText(packagePath(...path));

describe("published boards", () => {
  test("two players on the benchmark board agree with ten million games", async () => {
    const { turns, chain } = await solved({ board: read("bench/bench-board.txt") });
    expect(chain).toBe("joint");
    // 63.21 is rounded, and its standard error is 25 / √10,000,000.
    expect(Math.abs(Number(turns.mean) - 63.21)).toBeLessThan(0.005 + 3 * 0.008);
  });
});
