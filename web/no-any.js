// Fails if a file that is type-checked writes `any`, or gives a name to a value of that type.

import { relative } from "node:path";

import ts from "typescript";

const NAMED = [ts.isVariableDeclaration, ts.isParameter, ts.isBindingElement, ts.isPropertyDeclaration];

/** The places in one project. */
function faults(project) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: console.error };
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(project, {}, host);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isAny = (node) => (checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any) !== 0;
  const found = new Set();
  for (const file of fileNames.map((name) => program.getSourceFile(name))) {
    const visit = (node) => {
      const isWritten = node.kind === ts.SyntaxKind.AnyKeyword || ts.isJSDocAllType(node);
      const isInferred = NAMED.some((is) => is(node)) && ts.isIdentifier(node.name) && isAny(node.name);
      if (isWritten || isInferred) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
        found.add(`${relative(".", file.fileName)}:${line + 1}: this is of type any`);
      }
      node.jsDoc?.forEach(visit);
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return [...found];
}

const all = process.argv.slice(2).flatMap(faults);
all.forEach((fault) => console.error(fault));
process.exitCode = all.length > 0 ? 1 : 0;
