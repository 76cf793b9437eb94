/** A worker with the solver and the checker. */

import { serve } from "./tasks.js";
import { initSync, startCheck, Task } from "./wasm/solver.js";

serve({ initSync, startCheck, Task });
