// Runs the Rust above, which compiledRust() holds as WebAssembly. Every call gets a fresh instance.
function solution(...args) {
  const NUMBER = 0, BOOLEAN = 1, STRING = 2, ARRAY = 3;
  let view, at, result;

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
    const items = new Array(view.getUint32((at += 4) - 4, true));
    for (let i = 0; i < items.length; i++) {
      items[i] = tag === ARRAY ? read() : String.fromCharCode(view.getUint16((at += 2) - 2, true));
    }
    return tag === ARRAY ? items : items.join("");
  }

  // The memory's buffer is replaced whenever it grows.
  function seek(pointer) {
    view = new DataView(instance.exports.memory.buffer);
    at = pointer >>> 0;
  }

  const host = {
    write_arguments(pointer) { seek(pointer); args.forEach(write); },
    read_result(pointer) { seek(pointer); result = read(); },
    throw_error(pointer) { seek(pointer); throw new Error(read()); },
  };
  solution.compiled = solution.compiled || new WebAssembly.Module(compiledRust());
  const instance = new WebAssembly.Instance(solution.compiled, { host });
  instance.exports.judge_call(args.reduce((size, value) => size + sizeOf(value), 0));
  return result;
}
