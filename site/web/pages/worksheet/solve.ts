import { find } from "../../ui/index.ts";
import { Pupil } from "../../worksheet/pupil.ts";

new Pupil(find(document, "[data-challenge]"));
