"""The rules, a module a topic. Letters and numbers (P4, T6) are those of docs/rules.md."""
