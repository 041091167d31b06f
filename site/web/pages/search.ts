import { startSearch } from "../search/index.ts";
import { find } from "../ui/index.ts";

startSearch(find(document, ".search"));
