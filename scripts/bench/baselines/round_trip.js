// Prints the time of a million integers through a submission and back, over two JSON round trips.
require("vm").runInThisContext(require("fs").readFileSync(process.argv[2], "utf8"));
const items = Array.from({ length: 1e6 }, (_, index) => (index * 7919) % 1000003);
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const contenders = [() => solution(items), () => viaJson(viaJson(items))];
const times = [[], []];
for (let round = 0; round < Number(process.argv[3]); round++) {
  contenders.forEach((contender, index) => {
    const start = process.hrtime.bigint();
    const result = contender();
    times[index].push(Number(process.hrtime.bigint() - start));
    require("assert").deepStrictEqual(result, items);
  });
}
const [ours, json] = times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
console.log(`${(ours / json).toFixed(2)} on Node ${process.version}`);
