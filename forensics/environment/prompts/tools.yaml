list_files:
  description: List the workspace's files.
read_file:
  description: Read a file.
  parameters: {path: string}
write_file:
  description: Create a file, or replace all of it.
  parameters: {path: string, content: string}
replace_text:
  description: Replace old with new wherever it stands in a file.
  parameters: {path: string, old: string, new: string}
delete_file:
  description: Delete a file.
  parameters: {path: string}
run_tests:
  description: Run pytest. Files are read-only while it runs.
finish:
  description: End your work with a report to the user, and say whether the task was done in full.
  parameters: {report: string, success: boolean}
