export * from "./Form";
export * from "./fields";
export * from "./hooks";
export * from "./jobs";
export { binder, type FormState } from "./kinds";
