// The keyboard, which works whichever control was clicked last.

const ORBIT_STEP_RAD = Math.PI / 12;
const ZOOM_STEP = 1.25;

function listenToKeys(player) {
  const { view } = player;
  const actions = {
    " ": () => player.play(!player.isPlaying),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    "Shift+ArrowLeft": () => view?.orbit(ORBIT_STEP_RAD, 0),
    "Shift+ArrowRight": () => view?.orbit(-ORBIT_STEP_RAD, 0),
    "Shift+ArrowUp": () => view?.orbit(0, -ORBIT_STEP_RAD),
    "Shift+ArrowDown": () => view?.orbit(0, ORBIT_STEP_RAD),
    "+": () => view?.zoom(ZOOM_STEP),
    "=": () => view?.zoom(ZOOM_STEP),
    "-": () => view?.zoom(1 / ZOOM_STEP),
    1: () => view?.lookFrom("front"),
    2: () => view?.lookFrom("side"),
    3: () => view?.lookFrom("top"),
    0: () => view?.frameShot(),
  };
  // A user who tabs to a control needs the space bar to operate it.
  let hasTabbed = false;
  document.onpointerdown = () => void (hasTabbed = false);
  document.onkeydown = (event) => {
    const { key, target } = event;
    hasTabbed ||= key === "Tab";
    const action = (event.shiftKey && actions[`Shift+${key}`]) || actions[key];
    if (!action || event.altKey || event.metaKey || event.ctrlKey) return;
    if (key === " " && hasTabbed && target.matches("button, select, input:not(#scrub)")) return;
    event.preventDefault();
    action();
  };
}
