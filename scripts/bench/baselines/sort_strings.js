// Sorts a million strings, by the submission that argv names or else in plain JavaScript, and prints the time in ms.
const file = process.argv[2];
if (file) require("vm").runInThisContext(require("fs").readFileSync(file, "utf8"));
const sort = file ? solution : (words) => words.slice().sort();

// As the site does, it gets them from JSON.
const made = Array.from({ length: 1e6 }, (_, index) => String(((index + 1) * 2654435761) % 9999999967));
const words = JSON.parse(JSON.stringify(made));

const start = process.hrtime.bigint();
const sorted = sort(words);
const elapsed = Number(process.hrtime.bigint() - start) / 1e6;
require("assert").deepStrictEqual(sorted, made.sort());
console.log(elapsed);
