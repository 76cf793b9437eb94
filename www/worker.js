/** A worker with the solver alone, whose wasm file is much the smaller. */

import { initSync, Task } from "../generated/worker/worker.js";
import { serve } from "../module/tasks.js";

serve({ initSync, Task });
