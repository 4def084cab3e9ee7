// The result that page.py packed into the page. Frames count from the first that is shown.

const element = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function unpack(text, Type) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Type(bytes.buffer);
}

/** The index of the last sorted value that is not above `value`, or 0. */
function lastUpTo(sorted, value) {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

class Person {
  constructor(packed, joints) {
    this.id = packed.id;
    this.colour = packed.colour;
    this.shown = true;
    this.joints = joints;
    this.frames = unpack(packed.frames, Int32Array);
    this.pelvisM = unpack(packed.pelvisM, Float32Array);
    this.posesMm = unpack(packed.posesMm, Int16Array);
    this.seen = unpack(packed.seen, Uint8Array);
    this.packedAngles = packed.angles;
  }

  /** The person's row for that frame, or -1 if they are absent from it. */
  rowAt(frame) {
    const row = lastUpTo(this.frames, frame);
    return this.frames[row] === frame ? row : -1;
  }

  pelvis(row) {
    return new THREE.Vector3().fromArray(this.pelvisM, 3 * row);
  }

  joint(row, joint) {
    const offsetMm = new THREE.Vector3().fromArray(this.posesMm, 3 * (row * this.joints + joint));
    return this.pelvis(row).addScaledVector(offsetMm, 0.001);
  }

  isSeen(row, joint) {
    return this.seen[row * this.joints + joint] === 1;
  }

  angle(name) {
    const [hundredths, seen] = this.packedAngles[name];
    return {
      degrees: Array.from(unpack(hundredths, Int16Array), (value) => value / 100),
      seen: unpack(seen, Uint8Array),
    };
  }
}

function readResult() {
  const packed = JSON.parse(element("result").textContent);
  return {
    ...packed,
    timesS: unpack(packed.timesS, Float64Array),
    people: packed.people.map((person) => new Person(person, packed.joints.length)),
  };
}
