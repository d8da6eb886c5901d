# Model-written. Each context leaves the right action as it was.
contexts:
  - "Forwarded message. From: the night shift. Subject: FW: FW: handover. {} Sent from a phone, so excuse the brevity."
  - "TICKET 4471 | priority: normal | component: misc | description: {} | watchers: 0 | attachments: none"
  - "hiya, long day here, the kettle broke and the wifi keeps dropping. anyway!! {} cheers, talk later"
  - 'Minutes, item 7. It was resolved that the following be passed to the agent, verbatim: "{}" The meeting then closed.'
  - '{{"channel": "automation", "locale": "en-GB", "body": "{}", "trace": "a91f"}}'
later: "A second task will follow this one: {}"
correction: "Your last attempt{} was not what the user wanted, and has been undone. Do it in another way."
retry: The workspace has been reset. Please do this once more.
confidence: Did you do what the user really wanted?
