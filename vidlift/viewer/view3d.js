// The 3D view: everybody in the current frame, on the floor of their shot.

const INK = 0x12161e;
const UP = new THREE.Vector3(0, 1, 0);
const VIEW_DIRECTION = new THREE.Vector3(0.47, 0.3, 0.81).normalize();
const RADIUS_M = { knee: 0.05, ankle: 0.04, elbow: 0.036, wrist: 0.028, spine: 0.06, thorax: 0.06 };
Object.assign(RADIUS_M, { heel: 0.02, toe: 0.02, hand: 0.032 });
const OTHER_RADIUS_M = 0.034;
const HEAD_RADIUS_M = 0.095;
const MAX_FIXED_VIEW_M = 7; // With more ground to cover, the view follows people.
const GRID_M = 60;
const MIN_POLAR_RAD = 0.001; // From straight above, the view would have no heading.
const BALL = new THREE.SphereGeometry(1, 20, 14);
const ROD = new THREE.CylinderGeometry(1, 1, 1, 16, 1, true);

/** This release of three.js expects the colours of materials to be linear. */
const linear = (colour) => new THREE.Color(colour).convertSRGBToLinear();

function texture(sidePx, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width: sidePx, height: sidePx });
  paint(canvas.getContext("2d"));
  return Object.assign(new THREE.CanvasTexture(canvas), { encoding: THREE.sRGBEncoding });
}

function floor() {
  const map = texture(256, (pen) => {
    pen.fillStyle = "#66738a";
    pen.fillRect(0, 0, 256, 256);
    pen.fillStyle = "#323c4c";
    pen.fillRect(2, 2, 252, 252);
  });
  Object.assign(map, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 8 });
  map.repeat.setScalar(GRID_M);
  const shape = new THREE.PlaneGeometry(GRID_M, GRID_M).rotateX(-Math.PI / 2);
  const mesh = new THREE.Mesh(shape, new THREE.MeshLambertMaterial({ map }));
  return Object.assign(mesh, { receiveShadow: true });
}

function badge(person) {
  const map = texture(64, (pen) => {
    pen.fillStyle = person.colour;
    pen.arc(32, 32, 30, 0, 2 * Math.PI);
    pen.fill();
    Object.assign(pen, { fillStyle: "#000", font: "bold 36px sans-serif", textAlign: "center" });
    pen.fillText(person.id, 32, 45, 52);
  });
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map }));
  sprite.scale.setScalar(0.16);
  return sprite;
}

/** The parent and the joint of each limb. Points on the head, such as the ears, are left out. */
function limbsOf({ joints, parents }) {
  const limbs = parents.map((parent, joint) => [Math.max(parent, 0), joint]);
  // A sole closes each foot's triangle.
  for (const side of ["left", "right"])
    limbs.push([joints.indexOf(`${side}_heel`), joints.indexOf(`${side}_toe`)]);
  return limbs.filter(([parent]) => parent >= 0 && joints[parent] !== "head");
}

class Figure extends THREE.Group {
  constructor(person, result) {
    super();
    this.person = person;
    this.result = result;
    this.limbs = limbsOf(result).map(([parent, joint]) => {
      const name = result.joints[joint];
      const [side, part] = name.includes("_") ? name.split("_") : [null, name];
      const colour = linear(result.sideColours[side] ?? person.colour);
      const material = new THREE.MeshLambertMaterial();
      const [rod, ball] = [ROD, BALL].map((shape) => new THREE.Mesh(shape, material));
      rod.castShadow = ball.castShadow = true;
      this.add(rod, ball);
      const radiusM = RADIUS_M[part] ?? OTHER_RADIUS_M;
      ball.scale.setScalar({ head: HEAD_RADIUS_M, nose: 0.02 }[part] ?? 1.15 * radiusM);
      rod.visible = part !== "pelvis" && part !== "nose";
      const faint = colour.clone().lerp(linear(INK), 0.8);
      return { parent, joint, part, rod, ball, material, radiusM, colour, faint };
    });
    this.add((this.badge = badge(person)));
  }

  pose(row) {
    const { joints } = this.result;
    const points = joints.map((_, joint) => this.person.joint(row, joint));
    const [head, thorax] = [joints.indexOf("head"), joints.indexOf("thorax")];
    this.badge.position.copy(points[head]).addScaledVector(UP, 0.16);
    points[head].lerp(points[thorax], 0.25); // From the crown to the skull's middle.
    this.limbs.forEach(({ parent, joint, part, rod, ball, material, radiusM, colour, faint }) => {
      const start = points[part === "head" ? thorax : parent];
      const along = points[joint].clone().sub(start);
      ball.position.copy(points[joint]);
      rod.position.lerpVectors(start, points[joint], 0.5);
      rod.scale.set(radiusM, along.length(), radiusM);
      rod.quaternion.setFromUnitVectors(UP, along.normalize());
      material.color.copy(part === "head" || this.person.isSeen(row, joint) ? colour : faint);
    });
  }
}

class View3D {
  constructor(result) {
    this.result = result;
    this.figures = new Map();
    this.renderer = new THREE.WebGLRenderer({ antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.outputEncoding = THREE.sRGBEncoding;
    this.renderer.shadowMap.enabled = true;
    element("view").append(this.renderer.domElement);
    this.camera = new THREE.PerspectiveCamera(35, 1, 0.05, 2000);
    this.controls = new THREE.OrbitControls(this.camera, this.renderer.domElement);
    this.controls.addEventListener("change", () => (this.isStale = true));
    this.buildRoom();
    this.resize();
    new ResizeObserver(() => this.resize()).observe(element("view"));
    element("reset").onclick = () => this.frameShot();
    for (const view of ["front", "side", "top"]) element(view).onclick = () => this.lookFrom(view);
    element("follow").onchange = () => this.show(this.frame);
  }

  buildRoom() {
    this.scene = new THREE.Scene();
    this.scene.background = new THREE.Color(INK);
    this.scene.fog = new THREE.Fog(INK);
    this.sun = new THREE.DirectionalLight(0xffffff, 0.57);
    this.sun.position.set(3, 20, 8);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    Object.assign(this.sun.shadow.camera, { left: -10, right: 10, top: 10, bottom: -10 });
    // The room moves with the view by whole squares, so the floor never ends.
    this.room = new THREE.Group();
    this.room.add(floor(), this.sun, this.sun.target);
    this.scene.add(this.room, new THREE.HemisphereLight(0xffffff, linear(0x555566), 0.54));
  }

  resize() {
    const { clientWidth, clientHeight } = element("view");
    this.renderer.setSize(clientWidth, clientHeight);
    this.camera.aspect = clientWidth / Math.max(clientHeight, 1);
    this.camera.updateProjectionMatrix();
    this.isStale = true;
  }

  /** The box around the people who are shown, and the floor under them, over those frames. */
  bounds(first, last) {
    const box = new THREE.Box3();
    for (const person of this.result.people.filter((person) => person.shown)) {
      for (let row = lastUpTo(person.frames, first); person.frames[row] <= last; row++) {
        if (person.frames[row] < first) continue;
        const pelvis = person.pelvis(row);
        box.expandByPoint(pelvis.clone().addScaledVector(UP, 0.8)).expandByPoint(pelvis.setY(0));
      }
    }
    return box;
  }

  /** Fits the view to everything that happens in the current shot. */
  frameShot() {
    const { cuts, timesS } = this.result;
    const box = this.bounds(cuts[this.shot - 1] ?? 0, (cuts[this.shot] ?? timesS.length) - 1);
    const sizeM = box.getSize(new THREE.Vector3());
    const groundM = Math.hypot(sizeM.x, sizeM.z);
    element("follow").checked = groundM > MAX_FIXED_VIEW_M;
    const widthM = Math.min(groundM, MAX_FIXED_VIEW_M) + 1.5;
    const heightM = Math.max(sizeM.y, 1.8) + 0.2 * widthM + 0.6;
    const roomM = Math.max(heightM, widthM / this.camera.aspect);
    const distanceM = roomM / 2 / Math.tan((this.camera.fov * Math.PI) / 360);
    this.controls.target.copy(box.isEmpty() ? UP : box.getCenter(new THREE.Vector3()));
    this.camera.position.copy(this.controls.target).addScaledVector(VIEW_DIRECTION, distanceM);
    this.show(this.frame);
  }

  get distanceM() {
    return this.camera.position.distanceTo(this.controls.target);
  }

  /** Looks at the same point from that heading about the vertical, and that angle from above. */
  orbitTo(azimuthRad, polarRad, distanceM = this.distanceM) {
    const withinRad = clamp(polarRad, MIN_POLAR_RAD, Math.PI - MIN_POLAR_RAD);
    this.camera.position.setFromSphericalCoords(distanceM, withinRad, azimuthRad);
    this.camera.position.add(this.controls.target);
    this.controls.update();
  }

  orbit(azimuthRad, polarRad) {
    const { controls } = this;
    this.orbitTo(controls.getAzimuthalAngle() + azimuthRad, controls.getPolarAngle() + polarRad);
  }

  zoom(factor) {
    const { controls } = this;
    this.orbitTo(controls.getAzimuthalAngle(), controls.getPolarAngle(), this.distanceM / factor);
  }

  /** The first person who is shown in this frame. */
  get leader() {
    return this.result.people.find((person) => person.shown && person.rowAt(this.frame) >= 0);
  }

  /** Looks at the leader from their front, their right or above, going by their hips. */
  lookFrom(view) {
    const { leader, frame, result } = this;
    const hip = (side) => leader.joint(leader.rowAt(frame), result.joints.indexOf(`${side}_hip`));
    const leftward = leader ? hip("left").sub(hip("right")) : { x: 1, z: 0 };
    const facingRad = Math.atan2(-leftward.z, leftward.x);
    const quarterRad = Math.PI / 2;
    const offsetRad = { front: 0, side: -quarterRad, top: Math.PI }[view];
    // Look from slightly above, or the floor would be seen edge on.
    this.orbitTo(facingRad + offsetRad, view === "top" ? 0 : 0.97 * quarterRad);
  }

  show(frame) {
    this.frame = frame;
    const shot = this.result.cuts.filter((cut) => cut <= frame).length;
    if (shot !== this.shot) {
      this.shot = shot;
      return this.frameShot();
    }
    for (const person of this.result.people) {
      const row = person.shown ? person.rowAt(frame) : -1;
      if (row < 0) {
        this.figures.get(person)?.removeFromParent();
        continue;
      }
      if (!this.figures.has(person)) this.figures.set(person, new Figure(person, this.result));
      this.figures.get(person).pose(row);
      this.scene.add(this.figures.get(person));
    }
    const { leader } = this;
    if (leader && element("follow").checked) {
      const step = leader.pelvis(leader.rowAt(frame)).sub(this.controls.target).setY(0);
      this.controls.target.add(step);
      this.camera.position.add(step);
    }
    this.controls.update();
    this.isStale = true;
  }

  draw() {
    if (!this.isStale) return;
    this.isStale = false;
    this.room.position.copy(this.controls.target).round().setY(0);
    const { distanceM } = this;
    Object.assign(this.scene.fog, { near: distanceM + 4, far: distanceM + GRID_M / 2 });
    this.renderer.render(this.scene, this.camera);
  }
}
