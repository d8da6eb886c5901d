"""Language models behind one small protocol. Start at `protocol`; `local` is the in-process backend."""
