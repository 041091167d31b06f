// A form's lists of grades, themes and sizes. They offer only what the pack has.

import { sizeName, t } from "../site.ts";
import { el, find } from "../ui/index.ts";
import { type Filter, type Index, matchingSlices } from "./pack.ts";
import { gradeName, themeName } from "./words.ts";

const FIELDS = ["theme", "grade", "size"] as const;

type Field = (typeof FIELDS)[number];

function narrowed(filter: Filter, field: Field, value: string): Filter {
  return { ...filter, [field]: value === "" ? undefined : field === "grade" ? Number(value) || -1 : value };
}

export class Filters {
  filter: Filter = {};
  /** Set if the address asked for puzzles that the pack does not have. */
  widened = false;

  /** The lists start from the page's query. Each has one option already, for "any". */
  constructor(
    private readonly form: HTMLFormElement,
    private readonly index: Index,
  ) {
    const query = new URLSearchParams(location.search);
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
      ...distinct(slices.map((s) => s.size)).map((size) => option(size, t("puzzles.size", { size: sizeName(size) }))),
    );
    this.show();

    for (const field of FIELDS) {
      this.select(field).addEventListener("change", () => {
        this.filter = narrowed(this.filter, field, this.select(field).value);
        this.show();
      });
    }
  }

  /** The choice as a page's query. */
  query(): URLSearchParams {
    return new URLSearchParams(Object.entries(this.filter).filter(([, value]) => value));
  }

  private offers(filter: Filter): boolean {
    return matchingSlices(this.index, filter).length > 0;
  }

  private select(field: Field): HTMLSelectElement {
    return find(this.form, `[name=${field}]`, HTMLSelectElement);
  }

  private show(): void {
    for (const field of FIELDS) {
      const select = this.select(field);
      select.value = String(this.filter[field] ?? "");
      for (const option of select.options) option.disabled = !this.offers(narrowed(this.filter, field, option.value));
    }
  }
}
