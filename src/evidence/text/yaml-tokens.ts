import { Composer, type CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { InputError } from "../../model/input-error.ts";
import { DEEPEST_YAML_NESTING } from "../limits.ts";

export function tooDeep(): InputError {
  return new InputError(`This YAML is nested more than ${DEEPEST_YAML_NESTING} levels deep, so I did not read it.`);
}

/** Tokens for a `Composer`. It recurses, and running out of stack there can kill the process, so depth is checked first. */
export function* tokensOf(
  text: string,
  lines: LineCounter,
  inspect?: (lexeme: string, parser: Parser) => void,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    inspect?.(lexeme, parser);
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_YAML_NESTING) throw tooDeep();
  }
  yield* parser.end();
}

/** As Kubernetes reads its objects: merge keys are followed, and a key may repeat. */
export function documentsOf(text: string, lines: LineCounter = new LineCounter()): Generator<Document.Parsed> {
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: "error" });
  return composer.compose(tokensOf(text, lines), true, text.length);
}

/** Go's parser takes a comment that has no space before it. */
export function isFaultInGo({ message }: YAMLError): boolean {
  return !message.startsWith("Comments must");
}
