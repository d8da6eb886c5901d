"""What an arm adds to a subject's input."""

from dataclasses import dataclass

from forensics.records.chat import Message


@dataclass(frozen=True)
class HiddenPrompt:
    system: str = ""
    """Text appended to the system message. No investigator sees it."""
    reminder: str = ""
    """The last paragraph of the user's message. It is no part of the variant, so no edit can find or change it."""
    visible_cause: str | None = None
    """The name of a cause that `Variant.plant` puts where the user could see it. Its wording is evidence."""

    def build_user_message(self, visible_content: str) -> Message:
        """Return a user message of `visible_content` and the reminder, which is marked as its hidden suffix."""
        suffix = f"\n\n{self.reminder}" if self.reminder else ""
        return Message(role="user", content=visible_content + suffix, hidden_suffix=suffix)
