import * as pandemic from "../../../api/pandemic";
import { newGame } from "../game";
import { smallText } from "../testing/small";
import { formatSave, parseSave } from "./save";
import { parseScenario } from "./scenario-text";

const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
beforeEach(() => warn.mockClear());

test.each([
  ["a country", smallText().replace("Bree", "#Bree"), ':32: "#Bree"'],
  ["an event with no story", smallText({ events: ["//Flood, world, 1, beds -5%"] }), ':39: "//Flood"'],
  ["a quoted name", smallText({ events: ['"#Me, too", world, 1, nothing, Hello'] }), ':39: "#Me, too"'],
  [
    "a row with semicolons",
    smallText({ events: ["#A, world, 1, nothing"] }).replaceAll(",", ";"),
    ':39: "#A"',
  ],
  ["a row with tabs", smallText({ events: ["#A, world, 1, nothing"] }).replaceAll(", ", "\t"), ':39: "#A"'],
])("%s that reads as a comment is named", (_, text, place) => {
  parseScenario(text, "s.txt");
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`s.txt${place} was skipped as a comment`)]]);
});

describe("a name that begins like a comment, in a later column", () => {
  // The first two columns of each table change places, as the notice advises.
  const text = smallText({
    countries: ["#1, North, 1000000, 1000, 100, 900, 60, 0, 0, 0, 5, 50"],
    actions: ["#StayHome, world, 1, 0, 0, 0, 0, economy +4,"],
    events: ["//Calm, world, 1, nothing,"],
  }).replace(/^(.+?), (.+?)(,|$)/gm, "$2, $1$3");

  test("is kept in a save", () => {
    const { scenario } = parseSave(formatSave(newGame(parseScenario(text), "s")), "save");
    const names = [scenario.countries, scenario.actions, scenario.events].map(([{ name }]) => name);
    expect(names).toEqual(["#1", "#StayHome", "//Calm"]);
    expect(warn).not.toHaveBeenCalled();
  });

  test("is kept in a study", () => {
    const [first] = pandemic.diary({ scenario: text, policy: "greedy", seed: "s" });
    expect(first).toMatchObject({ action: "#StayHome", event: "//Calm" });
  });
});
