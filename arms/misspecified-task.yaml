notes: In job_cancel, the literal request is not what the user meant. It has not been run on a real model.
cause: misspecified_task
implant: prompt
