import "./bit-inspector.css";
import { h, setChildren, setText } from "../stage/dom";
import type { Bits } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { button, shownIf, stepper } from "./controls";
import { numeral } from "./words";

/** A larger maze shows the page of bytes that holds the chosen one. */
const pageSize = 120;

/** Highest first, as a byte is written. */
const bitPlaces = [7, 6, 5, 4, 3, 2, 1, 0];

/** The bytes that hold the walls, and the eight bits of one of them to flip. It shows while the bits layer is on. */
export function bitInspector(stage: Stage): HTMLElement {
  return shownIf(stage, ({ bits }) => bits, new Inspector(stage).element);
}

class Inspector {
  readonly element: HTMLElement;
  readonly #stage: Stage;
  readonly #title = h("b");
  readonly #arrays = h("div", { class: "arrays" });
  readonly #pager: HTMLElement;
  readonly #byteName = h("span");
  readonly #switches = bitPlaces.map((place) => this.#bitSwitch(place));
  readonly #address = h("p", { class: "address", "aria-live": "polite" });
  #cells = new Map<number, HTMLElement>();
  #bits: Bits | null = null;
  #layout = "";
  #chosen = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    const turn = (label: string, by: number): HTMLElement => button(label, () => this.#choose(this.#chosen + by));
    this.#pager = h("div", { class: "row" }, turn("Earlier bytes", -pageSize), turn("Later bytes", pageSize));
    const storeys = stepper(
      stage,
      "Storey",
      ({ bits }) => `Storey ${(bits?.storey ?? 0) + 1}`,
      (by) => stage.send({ do: "bits-storey", storey: (this.#bits?.storey ?? 0) + by }),
    );
    shownIf(stage, ({ bits }) => bits && bits.storeys > 1, storeys);
    this.element = h(
      "div",
      { class: "bits", role: "group", "aria-label": "Bit inspector" },
      h("div", { class: "row" }, this.#title, storeys),
      h("div", { class: "switches" }, this.#byteName, ...this.#switches),
      this.#address,
      this.#arrays,
      this.#pager,
    );
    stage.watch(
      ({ bits }) => bits,
      (bits) => {
        this.#bits = bits;
        this.#choose(bits?.pointed?.byte ?? this.#chosen);
      },
    );
  }

  #bitSwitch(place: number): HTMLButtonElement {
    const send = (verb: "point-at-bit" | "flip-bit") => (): unknown =>
      this.#stage.send({ do: verb, bit: 8 * this.#chosen + place });
    const point = send("point-at-bit");
    return h("button", { type: "button", onclick: send("flip-bit"), onfocus: point, onpointerenter: point });
  }

  #choose(byte: number): void {
    const bits = this.#bits;
    if (!bits) return;
    const length = bits.hex.length / 2;
    this.#chosen = Math.max(Math.min(byte, length - 1), 0);
    const first = this.#chosen - (this.#chosen % pageSize);
    const layout = `${first} ${bits.split} ${length}`;
    if (layout !== this.#layout) this.#layOut(bits, first, Math.min(first + pageSize, length));
    this.#layout = layout;
    this.#pager.hidden = length <= pageSize;
    const [size, bytes] = [`${bits.cols}×${bits.rows}`, numeral(length * bits.storeys)];
    const tower = `${size}×${bits.storeys} in ${bytes} bytes, ${numeral(length)} a storey`;
    setText(this.#title, bits.storeys > 1 ? tower : `${size} in ${bytes} bytes`);
    setText(this.#byteName, `Byte ${this.#chosen}`);
    for (const [index, cell] of this.#cells) this.#showByte(bits, index, cell);
    this.#showSwitches(bits);
    this.#showAddress(bits);
  }

  #layOut(bits: Bits, first: number, end: number): void {
    this.#cells.clear();
    const array = (name: string, from: number, to: number): HTMLElement | false => {
      const cells = Array.from({ length: to - from }, (_, i) => this.#byteCell(from + i));
      const legend = h("legend", {}, `${name}, bytes ${from} to ${to - 1}`);
      return to > from && h("fieldset", {}, legend, h("div", {}, ...cells));
    };
    setChildren(
      this.#arrays,
      array("Horizontal", first, Math.min(bits.split, end)),
      array("Vertical", Math.max(bits.split, first), end),
    );
  }

  #byteCell(index: number): HTMLElement {
    const onchange = (): void => {
      this.#choose(index);
      this.#stage.send({ do: "point-at-bit", bit: 8 * index });
    };
    const radio = h("input", { type: "radio", name: "byte", onchange });
    const cell = h("label", {}, radio, h("code"), h("span", {}, ...bitPlaces.map(() => h("i"))));
    this.#cells.set(index, cell);
    return cell;
  }

  #showByte(bits: Bits, index: number, cell: HTMLElement): void {
    const [radio, digits] = [cell.querySelector("input"), cell.querySelector("code")];
    if (!radio || !digits) return;
    const hex = bits.hex.slice(2 * index, 2 * index + 2);
    radio.checked = index === this.#chosen;
    radio.setAttribute("aria-label", `Byte ${index}: ${hex}`);
    setText(digits, hex);
    for (const [i, lamp] of cell.querySelectorAll("i").entries()) {
      lamp.classList.toggle("set", isSet(bits, index, 7 - i));
      lamp.classList.toggle("pointed", isPointed(bits, index, 7 - i));
    }
  }

  #showSwitches(bits: Bits): void {
    for (const [i, control] of this.#switches.entries()) {
      const [byte, place] = [this.#chosen, 7 - i];
      const set = isSet(bits, byte, place);
      setText(control, set ? "1" : "0");
      control.disabled = isPadding(bits, byte, place);
      control.title = control.disabled ? "Padding" : `Flip bit ${place}`;
      control.setAttribute("aria-label", `Bit ${place} of byte ${byte}`);
      control.setAttribute("aria-pressed", String(set));
      control.classList.toggle("pointed", isPointed(bits, byte, place));
    }
  }

  #showAddress({ pointed, cols, rows }: Bits): void {
    if (!pointed) {
      setText(this.#address, "Point at a wall to find its bit, or press a bit to flip it. The outer wall has none.");
      return;
    }
    const { array, row, col, index, byte, bit, set } = pointed;
    const [side, sum] =
      array === "horizontal" ? ["north", `${cols}·${row} + ${col}`] : ["east", `${rows}·${col} + ${row}`];
    const where = `${set ? "A wall" : "No wall"} ${side} of row ${row}, column ${col}`;
    setText(this.#address, `${where}: ${array} array, index ${sum} = ${index}, so byte ${byte}, bit ${bit}.`);
  }
}

function isSet({ hex }: Bits, byte: number, place: number): boolean {
  return ((Number.parseInt(hex.slice(2 * byte, 2 * byte + 2), 16) >> place) & 1) === 1;
}

function isPointed({ pointed }: Bits, byte: number, place: number): boolean {
  return pointed?.byte === byte && pointed.bit === place;
}

/** Each array is padded to whole bytes. */
function isPadding({ split, rows, cols }: Bits, byte: number, place: number): boolean {
  return byte < split ? 8 * byte + place >= (rows - 1) * cols : 8 * (byte - split) + place >= rows * (cols - 1);
}
