// The trainer's form: a way of training, and a grade, theme and size. The
// page's query holds the choice, so that it can be linked to and reloaded.

import { t } from "../site.ts";
import { el, find } from "../ui/index.ts";
import { type Filter, type Index, matchingSlices } from "./pack.ts";
import { gradeName, themeName } from "./words.ts";

const MODES = ["practice", "run", "missed"] as const;
const FIELDS = ["theme", "grade", "size"] as const;

export type Mode = (typeof MODES)[number];
type Field = (typeof FIELDS)[number];

function narrowed(filter: Filter, field: Field, value: string): Filter {
  return { ...filter, [field]: value === "" ? undefined : field === "grade" ? Number(value) || -1 : value };
}

export class Chooser {
  mode: Mode;
  filter: Filter = {};
  /** Set if the address asked for puzzles that the pack does not have. */
  widened = false;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly index: Index,
    onChoose: () => void,
  ) {
    const query = new URLSearchParams(location.search);
    this.mode = MODES.find((mode) => mode === query.get("mode")) ?? "practice";
    for (const field of FIELDS) {
      const filter = narrowed(this.filter, field, query.get(field) ?? "");
      if (this.offers(filter)) this.filter = filter;
      else this.widened = true;
    }

    const distinct = <T>(values: T[]) => [...new Set(values)].sort();
    const option = (value: string | number, text: string) => el("option", { value }, text);
    const { themes, slices } = index;
    this.select("theme").append(...themes.map(({ id }) => option(id, themeName(id))));
    this.select("grade").append(...distinct(slices.map((s) => s.grade)).map((g) => option(g, gradeName(g))));
    this.select("size").append(
      ...distinct(slices.map((s) => s.size)).map((size) => option(size, t("puzzles.size", { size }))),
    );
    this.show();

    form.addEventListener("change", () => {
      this.mode = MODES.find((mode) => this.radio(mode).checked) ?? "practice";
      for (const field of FIELDS) this.filter = narrowed(this.filter, field, this.select(field).value);
      this.show();
      onChoose();
    });
  }

  /** Goes back to practice, as when a link to one puzzle is opened. */
  practise(): void {
    this.mode = "practice";
    this.show();
  }

  /** The page's query for this choice. */
  query(): string {
    const pairs = this.mode === "practice" ? Object.entries(this.filter) : [["mode", this.mode]];
    const query = String(new URLSearchParams(pairs.filter(([, value]) => value)));
    return query && `?${query}`;
  }

  private offers(filter: Filter): boolean {
    return matchingSlices(this.index, filter).length > 0;
  }

  private select(field: Field): HTMLSelectElement {
    return find(this.form, `[name=${field}]`, HTMLSelectElement);
  }

  private radio(mode: Mode): HTMLInputElement {
    return find(this.form, `[name=mode][value=${mode}]`, HTMLInputElement);
  }

  private show(): void {
    this.radio(this.mode).checked = true;
    find(this.form, ".trainer-filters").hidden = this.mode !== "practice";
    find(this.form, ".trainer-about").textContent = t(`puzzles.mode.${this.mode}.about`);
    for (const field of FIELDS) {
      const select = this.select(field);
      select.value = String(this.filter[field] ?? "");
      for (const option of select.options) option.disabled = !this.offers(narrowed(this.filter, field, option.value));
    }
  }
}
