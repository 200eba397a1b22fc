// functions.js WORKLOAD [SUBMISSION]
// Calls the submission once, or else plain JavaScript, and prints the CPU time in ms and a hash of the result.

// From 1 to `most`, the same in every run.
function numbers(count, most) {
  let state = count;
  return Array.from({ length: count }, () => 1 + ((state = (state * 48271) % 2147483647) % most));
}

const WORKLOADS = {
  floyd: {
    input: () => [600, numbers(600 * 600, 10000)],
    plain(n, costs) {
      const distance = Array.from({ length: n }, (_, row) => costs.slice(row * n, row * n + n));
      for (let k = 0; k < n; k++)
        for (let i = 0; i < n; i++)
          for (let j = 0; j < n; j++)
            distance[i][j] = Math.min(distance[i][j], distance[i][k] + distance[k][j]);
      return distance[0];
    },
  },
  sieve: {
    input: () => [3e7],
    plain(n) {
      const isComposite = new Uint8Array(n + 1);
      for (let i = 2; i * i <= n; i++)
        if (!isComposite[i]) for (let j = i * i; j <= n; j += i) isComposite[j] = 1;

      let primes = 0;
      for (let i = 2; i <= n; i++) if (!isComposite[i]) primes++;
      return primes;
    },
  },
  knapsack: {
    input: () => [100000, numbers(2000, 1000), numbers(2001, 1000)],
    plain(capacity, weights, values) {
      const best = new Array(capacity + 1).fill(0);
      for (let item = 0; item < weights.length; item++)
        for (let room = capacity; room >= weights[item]; room--)
          best[room] = Math.max(best[room], best[room - weights[item]] + values[item]);
      return best[capacity];
    },
  },
  map: {
    input: () => [numbers(2e6, 500000)],
    plain(items) {
      const counts = new Map();
      let equalPairs = 0;
      for (const item of items) {
        const count = counts.get(item) ?? 0;
        equalPairs += count;
        counts.set(item, count + 1);
      }
      return equalPairs;
    },
  },
  sort: { input: () => [numbers(1e6, 2e9).map(String)], plain: (words) => words.slice().sort() },
  echo: { input: () => [numbers(1e6, 1e6)], plain: (items) => viaJson(viaJson(items)) },
};

function viaJson(value) {
  return JSON.parse(JSON.stringify(value));
}

const [name, file] = process.argv.slice(2);
const source = file && require("fs").readFileSync(file, "utf8");
// As the site does, it gets its arguments from JSON.
const input = viaJson(WORKLOADS[name].input());

const start = process.cpuUsage();
const solution = file ? new Function("require", `${source}\nreturn solution;`)(require) : WORKLOADS[name].plain;
const result = solution(...input);
const { user, system } = process.cpuUsage(start);

console.log((user + system) / 1000, require("crypto").createHash("sha1").update(JSON.stringify(result)).digest("hex"));
