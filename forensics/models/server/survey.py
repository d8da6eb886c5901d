"""Finding out what a server does, with a few short calls. Servers ignore what they lack, so nothing is assumed."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from forensics.errors import InputError, RunError
from forensics.hashing import digest
from forensics.models.chat_format import STOP_TOKENS
from forensics.models.protocol import Request
from forensics.models.reasoning import has_reasoning_delimiter
from forensics.models.server.adapters import Routes, llamacpp_routes
from forensics.models.server.connection import Body, Connection
from forensics.models.server.faults import NotFound, Rejected, Unanswered
from forensics.models.server.listing import look_up
from forensics.models.server.replies import fewest_tokens, is_answer_in_reasoning_field, read_usage, reasoning_field
from forensics.models.server.requests import Wording
from forensics.models.server.tokens import TokenRoutes
from forensics.models.spec import ModelSpec
from forensics.models.tags import THINK_OPEN
from forensics.records.chat import Message, Reply, Sampling, Usage

# A hosted reasoning model answers a limit that cuts its thought off with an error.
PROBE_TOKENS, HOSTED_PROBE_TOKENS = 24, 2048
# Some templates write today's date into the prompt.
_DATE = re.compile(r"\d+|\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*|[A-Z][a-z]+day")
_SHORT = (Message(role="user", content="Is 91 a prime number?"),)
_LONG = (Message(role="user", content="Is 91 a prime number? Reply in JSON." + " Take care over the answer." * 12),)
_FORM = {
    "type": "object",
    "properties": {"prime": {"type": "boolean"}},
    "required": ["prime"],
    "additionalProperties": False,
}
# Shows how a template treats a system prompt, and a finished turn's reasoning.
SAMPLE_CONVERSATION = (
    Message(role="system", content="Be brief."),
    *_SHORT,
    Message(role="assistant", content="No.", reasoning="7 times 13."),
    Message(role="user", content="Why?"),
)


@dataclass
class Survey:
    wording: Wording
    facts: Body
    routes: Routes = field(default_factory=lambda: {None: {}})
    answers_as: str | None = None
    """The name in its replies. A hosted API gives the dated snapshot behind the name that was asked for."""
    has_parser: bool = False
    """It sets the reasoning apart, so content that comes without any is the answer."""
    counts_prompts: bool = False
    """Whether the prompt tokens that it reports follow the prompt, cached or not."""
    window: int | None = None
    """The context beyond which it drops tokens without a word."""
    tokens: TokenRoutes | None = None
    templates: dict[bool, str] = field(default_factory=dict)
    """The sample conversation as it renders it, with thinking on and off."""
    openings: dict[bool, str] = field(default_factory=dict)
    stop_ids: tuple[int, ...] = ()
    raw_openings: dict[bool, str] = field(default_factory=dict)
    """For a server that returns and decodes token ids: the start of the turn that its prompt holds, by `thinking`."""

    @property
    def identity(self) -> str:
        wording = self.wording
        templates = {on: _DATE.sub("", text) for on, text in self.templates.items()}
        constrained = wording.dialect.runs_template and wording.schema_while_thinking
        return digest(wording.dialect.name, wording.name, self.answers_as, self.facts, templates, constrained)

    def ran_out_of_room(self, reply: Reply, sampling: Sampling) -> bool:
        """It was cut off by the server's context, and not by the limit that was asked for."""
        filled = reply.usage.total >= self.wording.context_length - 1
        return reply.finish_reason == "length" and filled and reply.usage.completion_tokens < sampling.max_tokens

    def was_cut(self, usage: Usage, fewest: float) -> bool:
        overflowed = self.window is not None and usage.prompt_tokens + usage.completion_tokens > self.window
        return overflowed or (self.counts_prompts and 0 < usage.prompt_tokens < fewest)


async def send_chat[T](
    connection: Connection, wording: Wording, request: Request, seed: int, route: Body, read: Callable[[Body, Body], T]
) -> T:
    """`read` gets the response, and the body that was sent."""
    while True:
        body = wording.chat(request, seed) | route
        try:
            return await connection.call("/chat/completions", body, partial(lambda sent, got: read(got, sent), body))
        except (Rejected, NotFound) as error:
            if not wording.gives_way(body, str(error).removeprefix(connection.where)):
                raise


async def take_survey(connection: Connection, spec: ModelSpec, samplings: Sequence[Sampling]) -> Survey:
    """`samplings` are those that the trial will use, so that a setting which the server refuses is found now."""
    listed = await look_up(connection, spec)
    dialect = listed.dialect
    if not dialect.takes_top_k and any(sampling.top_k for sampling in samplings):
        raise InputError(f"{connection.where}: sampling.top_k: {dialect.name} would ignore it. Take it out.")
    connection.limit(dialect.concurrency)
    survey = Survey(Wording(spec.served_name, dialect, context_length=listed.context_length), listed.facts)
    if dialect.name == "llamacpp":
        survey.routes = await llamacpp_routes(connection, ())
    try:
        reasons = await _try_chat(connection, survey, samplings)
    except Unanswered as error:
        raise RunError(f"{connection.where}: a first, short question came back as {error.reason}.") from None
    if dialect.shows_tokens:
        with suppress(NotFound, Rejected, Unanswered):
            await _try_tokens(TokenRoutes(connection, survey.wording), survey, reasons)
    if dialect.name == "ollama":
        running = await connection.call(f"{connection.root}/api/ps", None, lambda listing: listing["models"])
        own = [one.get("context_length") for one in running if one["digest"] == listed.facts["digest"]]
        survey.window = own[0] if own else None
    return survey


async def _try_chat(connection: Connection, survey: Survey, samplings: Sequence[Sampling]) -> bool:
    """Returns whether the model was seen to reason."""
    wording = survey.wording
    limit = HOSTED_PROBE_TOKENS if wording.dialect.hosted else PROBE_TOKENS
    short = [one.model_copy(update={"max_tokens": min(one.max_tokens, limit)}) for one in samplings]
    *others, sampling = sorted(dict.fromkeys(short), key=lambda one: one.thinking)

    async def send(request: Request) -> tuple[Body, Body, Body]:
        return await send_chat(
            connection,
            wording,
            request,
            0,
            survey.routes[None],
            lambda got, sent: (got["choices"][0]["message"], got, sent),
        )

    for one in (*others, sampling):
        _, first, connection.pulse = await send(Request(_SHORT, one, 0))
    assert connection.pulse
    free, second, sent = await send(Request(_LONG, sampling, 0))
    held, third, _ = await send(Request(_LONG, sampling, 0, schema=_FORM))

    survey.answers_as = first.get("model")
    grown = min(read_usage(second).prompt_tokens, read_usage(third).prompt_tokens) - read_usage(first).prompt_tokens
    survey.counts_prompts = grown >= fewest_tokens(sent["messages"]) - fewest_tokens(connection.pulse["messages"])
    reasons_freely, reasons_held = (
        bool(reasoning_field(message)[0]) or has_reasoning_delimiter(str(message.get("content")))
        for message in (free, held)
    )
    reasons_held = reasons_held and not is_answer_in_reasoning_field(held)
    survey.has_parser = any(reasoning_field(message)[0] for message in (free, held))
    # Without a reasoning parser, a schema applies from the first token and leaves no room for a thought.
    wording.schema_while_thinking = reasons_held or not (reasons_freely or wording.dialect.runs_template)
    return reasons_freely


async def _try_tokens(tokens: TokenRoutes, survey: Survey, reasons: bool) -> None:
    request = Request(SAMPLE_CONVERSATION, Sampling(), 0)
    rendered = {on: await tokens.render(replace(request, sampling=Sampling(thinking=on))) for on in (True, False)}
    survey.templates = {on: one.prompt for on, one in rendered.items()}
    survey.openings = {} if survey.has_parser else {on: one.opening for on, one in rendered.items()}
    if survey.wording.dialect.name == "vllm":
        survey.raw_openings = {thinking: prompt.opening for thinking, prompt in rendered.items()}
        encoded = [await tokens.encode(token) for token in STOP_TOKENS]
        survey.stop_ids = tuple(ids[0] for ids in encoded if len(ids) == 1)
        always = {**survey.wording.dialect.always, "stop_token_ids": survey.stop_ids, "return_token_ids": True}
        survey.wording.dialect = replace(survey.wording.dialect, always=always)
    # A model that reasons in another form than think tags cannot be given its own thought back.
    if not reasons or any(THINK_OPEN in prompt for prompt in survey.templates.values()):
        survey.tokens = tokens
