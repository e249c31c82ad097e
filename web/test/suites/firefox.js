import { runAllIn } from "../support/suite.js";

await runAllIn("firefox");
