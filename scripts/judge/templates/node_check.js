// Calls the submission that argv names with the arguments on stdin, and prints its result as JSON.
const fs = require("fs");

// A case separates its arguments by white space or commas; JSON wants commas.
function parseArguments(text) {
  const values = [];
  let start = -1, depth = 0, inString = false;
  for (let i = 0; i <= text.length; i++) {
    const letter = text[i];
    if (inString) {
      if (letter === "\\") i++;
      else inString = letter !== '"';
    } else if (depth === 0 && (i === text.length || " \t\r\n,".includes(letter))) {
      if (start >= 0) values.push(JSON.parse(text.slice(start, i)));
      start = -1;
    } else {
      if (start < 0) start = i;
      inString = letter === '"';
      depth += (letter === "[") - (letter === "]");
    }
  }
  return values;
}

// JSON.stringify refuses a BigInt.
function toJson(value) {
  if (typeof value === "bigint") return String(value);
  const isPlain = !Array.isArray(value) || value.every((item) => typeof item !== "bigint" && !Array.isArray(item));
  return isPlain ? JSON.stringify(value) : `[${value.map(toJson)}]`;
}

try {
  // The site runs it as a CommonJS file, which has `require`.
  const solution = new Function("require", `${fs.readFileSync(process.argv[2], "utf8")}\nreturn solution;`)(require);
  console.log(toJson(solution(...parseArguments(fs.readFileSync(0, "utf8")))));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
