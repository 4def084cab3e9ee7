// The keyboard, which works whichever control was clicked last.

const TURN_RAD = Math.PI / 12;
const ZOOM_STEP = 1.25;

function listenToKeys(player) {
  const { stage } = player;
  const actions = {
    " ": () => player.play(!player.isPlaying),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    "Shift+ArrowLeft": () => stage?.turn(TURN_RAD, 0),
    "Shift+ArrowRight": () => stage?.turn(-TURN_RAD, 0),
    "Shift+ArrowUp": () => stage?.turn(0, -TURN_RAD),
    "Shift+ArrowDown": () => stage?.turn(0, TURN_RAD),
    "+": () => stage?.zoom(ZOOM_STEP),
    "=": () => stage?.zoom(ZOOM_STEP),
    "-": () => stage?.zoom(1 / ZOOM_STEP),
    1: () => stage?.lookFrom("front"),
    2: () => stage?.lookFrom("side"),
    3: () => stage?.lookFrom("top"),
    0: () => stage?.frameShot(),
  };
  // Somebody who tabs to a control needs the space bar to work it.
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
