import ts from "@tslab/typescript-for-tslab";
import { packagePath } from "../../core/package.node";
import { SETTINGS } from "../../games/ladders/settings";

test("a cell's compiler knows each setting's type and help, without reading zod", () => {
  const cell = packagePath("cell.ts");
  const text = `import type { ladders } from "./dist";
    declare const request: ladders.SetupRequest;
    const rules: ladders.Rules = { overshoot: "win", priority: "lowest", priorityExit: "head", pots: "first", literal: true };
    const wrong: ladders.SetupRequest = { spread: "even", overshoot: "fly" };`;
  const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === cell ? text : ts.sys.readFile(file));
  const program = ts.createProgram([cell], options, host);
  const [source, checker] = [program.getSourceFile(cell)!, program.getTypeChecker()];
  const declarations = program
    .getSourceFiles()
    .filter(({ fileName }) => /(settings?|rules|setup)\.d\.ts$/.test(fileName));
  const faults = [source, ...declarations].flatMap((file) => program.getSemanticDiagnostics(file));
  expect(faults.map((fault) => fault.messageText)).toEqual([
    expect.stringContaining(`'"fly"' is not assignable`),
  ]);
  expect(program.getSourceFiles().filter(({ fileName }) => fileName.includes("/zod/"))).toEqual([]);
  const request = checker.getTypeAtLocation(
    (source.statements[1] as ts.VariableStatement).declarationList.declarations[0],
  );
  const helpFor = (name: string) =>
    ts.displayPartsToString(request.getProperty(name)?.getDocumentationComment(checker));
  expect(Object.keys(SETTINGS).filter((name) => helpFor(name) === "")).toEqual([]);
  expect(helpFor("priority")).toBe("Which value heads a PriorityHold.");
});
