// The kernel for tests and benchmarks, whose host can change the settings. In the one that ships, they are constants.
export * from "../../../sat/tuning";
export * from "./index";
export * from "./tuning";
