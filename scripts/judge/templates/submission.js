// Runs the Rust above, which compiledRust() holds as WebAssembly. Every call gets a fresh instance.
function solution(...args) {
  const NUMBER = 0, BOOLEAN = 1, STRING = 2, ARRAY = 3, BIG_INTEGER = 4;
  let view, at, text, textAt = 0, result;

  function sizeOf(value) {
    if (typeof value === "number") return 9;
    if (typeof value === "boolean") return 2;
    if (typeof value === "string") return 5 + 2 * value.length;
    if (!Array.isArray(value)) throw new TypeError(`cannot pass ${typeof value} ${value} to Rust`);
    let size = 5;
    for (let i = 0; i < value.length; i++) size += sizeOf(value[i]);
    return size;
  }

  function write(value) {
    if (typeof value === "number") {
      view.setUint8(at, NUMBER);
      view.setFloat64(at + 1, value, true);
      at += 9;
    } else if (typeof value === "boolean") {
      view.setUint8(at++, BOOLEAN);
      view.setUint8(at++, Number(value));
    } else {
      const isString = typeof value === "string";
      view.setUint8(at, isString ? STRING : ARRAY);
      view.setUint32(at + 1, value.length, true);
      at += 5;
      for (let i = 0; i < value.length; i++) {
        if (isString) view.setUint16((at += 2) - 2, value.charCodeAt(i), true);
        else write(value[i]);
      }
    }
  }

  function read() {
    const tag = view.getUint8(at++);
    if (tag === NUMBER) return view.getFloat64((at += 8) - 8, true);
    if (tag === BOOLEAN) return view.getUint8(at++) === 1;
    if (tag === BIG_INTEGER) return BigInt(read());
    const count = view.getUint32((at += 4) - 4, true);
    if (tag === STRING) return text.substring(textAt, (textAt += count));

    const items = new Array(count);
    for (let i = 0; i < count; i++) items[i] = read();
    return items;
  }

  // The memory's buffer is replaced whenever it grows.
  function seek(pointer) {
    view = new DataView(instance.exports.memory.buffer);
    at = pointer >>> 0;
  }

  function decode(pointer, bytes) {
    return Buffer.from(instance.exports.memory.buffer, pointer >>> 0, bytes).toString();
  }

  // V8 starts with a quick, poor compiler, and never replaces code that is running.
  function compile() {
    try {
      require("v8").setFlagsFromString("--no-liftoff");
    } catch {
      // Without `require` it runs too, only more slowly.
    }
    return new WebAssembly.Module(compiledRust());
  }

  const host = {
    write_arguments(pointer) { seek(pointer); args.forEach(write); },
    read_result(pointer, ...letters) { text = decode(...letters); seek(pointer); result = read(); },
    throw_error(...letters) { throw new Error(decode(...letters)); },
  };
  solution.compiled = solution.compiled || compile();
  const instance = new WebAssembly.Instance(solution.compiled, { host });
  instance.exports.judge_call(args.reduce((size, value) => size + sizeOf(value), 0));
  return result;
}
