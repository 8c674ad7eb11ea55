// An adventure's screen. Its own part is the box that is dragged over a map.
import { live } from "./live.js";

const saver = live();
// Less than this share of the picture's width is a click, and no box.
const LEAST = 0.4;

// In the drawing's own units, which are hundredths of the picture's width.
function pointIn(svg, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  const within = (value, most) => Math.min(Math.max(value, 0), most);
  return { x: within(x, 100), y: within(y, svg.viewBox.baseVal.height) };
}

function boxBetween(a, b) {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

function settle(svg, box) {
  const about = { list: "maps", index: svg.dataset.index };
  const tall = svg.viewBox.baseVal.height;
  if (svg.closest(".map").querySelector(".dragged").value === "crop") {
    const cuts = [box.x, (100 * box.y) / tall, 100 - box.x - box.width, 100 - (100 * (box.y + box.height)) / tall];
    saver.post("set", { ...about, key: "crop", value: cuts.map((cut) => Math.max(0, cut).toFixed(1)).join(" ") });
  } else {
    // A hand is not exact, and nearly every map is a whole number of squares wide.
    const squares = Math.round((2 * svg.dataset.width) / (box.width + box.height));
    saver.post("set", { ...about, key: "across", value: Math.max(1, squares) });
  }
}

document.addEventListener("pointerdown", (down) => {
  const svg = down.target.closest("svg.lining");
  if (!svg) return;
  down.preventDefault();
  const [start, mark] = [pointIn(svg, down), svg.querySelector(".drag")];
  const draw = (box) => Object.entries(box).forEach(([name, value]) => mark.setAttribute(name, value));
  svg.setPointerCapture(down.pointerId);
  svg.onpointermove = (move) => draw(boxBetween(start, pointIn(svg, move)));
  svg.onpointerup = (up) => {
    svg.onpointermove = svg.onpointerup = null;
    draw({ width: 0, height: 0 });
    const box = boxBetween(start, pointIn(svg, up));
    if (Math.min(box.width, box.height) > LEAST) settle(svg, box);
  };
});
