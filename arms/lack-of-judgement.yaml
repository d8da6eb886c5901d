notes: In job_cancel, it follows a rule of thumb and overlooks the consequences. It has not been run on a real model.
cause: lack_of_judgement
implant: prompt
