import "../analysis/analysis.css";
import { Analysis } from "../analysis/index.ts";

new Analysis();
