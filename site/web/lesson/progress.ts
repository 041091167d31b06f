import { t } from "../site.ts";
import { isDone } from "../store/index.ts";
import { find } from "../ui/index.ts";

/** The ids of the exercises and quizzes that an element with `data-tasks` stands for. */
export function tasksOf(element: HTMLElement): string[] {
  return JSON.parse(element.dataset.tasks ?? "[]") ?? [];
}

/** Brings a tally, which the template "tally" writes, up to date. */
export function showTally(tally: HTMLElement, tasks = tasksOf(tally)): void {
  const done = tasks.filter(isDone).length;
  const complete = done === tasks.length;
  find(tally, "progress", HTMLProgressElement).value = done;
  tally.toggleAttribute("data-complete", complete);
  find(tally, "span").textContent = t(complete ? "learn.all-done" : "learn.done", { done, count: tasks.length });
}
