"""A `Model` behind a server."""

import asyncio
from collections.abc import Sequence
from functools import partial

from forensics.errors import InputError, RunError
from forensics.hashing import digest
from forensics.models.concurrency import gather
from forensics.models.preflight import answers_alike, fingerprint
from forensics.models.protocol import Capability, Request, conversation_key, sample_key, score_key
from forensics.models.served import resolve_origin
from forensics.models.server.connection import Body, Connection
from forensics.models.server.faults import Rejected, Unanswered
from forensics.models.server.listing import look_up
from forensics.models.server.replies import fewest_tokens, read_reply, restore_raw_text
from forensics.models.server.survey import Survey, send_chat
from forensics.models.server.tokens import TokenRoutes
from forensics.models.spec import ModelSpec
from forensics.progress import note
from forensics.records.chat import Reply, Scores


class ServerModel:
    """Each sample is a call of its own: servers refuse, ignore or overlap the seeds of a request for several."""

    def __init__(self, spec: ModelSpec, connection: Connection, survey: Survey) -> None:
        self._spec, self._connection, self._survey = spec, connection, survey
        self.identity, self.concurrency = survey.identity, connection.concurrency
        self.server, self.answers_as = survey.wording.dialect.name, survey.answers_as or spec.served_name
        self.dropped, self._has_noted_a_rejection = tuple(sorted(survey.wording.refused)), False
        self.fingerprint: tuple[float, ...] = ()
        # Ollama lists a digest of the weights, and a server with tokenizer routes is given a fingerprint.
        is_identified = survey.tokens or survey.facts.get("digest") or not spec.url
        self.origin = None if is_identified else resolve_origin(spec, self.identity)
        offered: set[Capability] = {"schema", "tools"}
        if survey.tokens:
            offered |= {"adapters", "prefill", "score"}
        self.capabilities = frozenset(offered)
        self._checked_outages, self._checking = connection.outages, asyncio.Lock()

    def key(self, request: Request) -> str:
        return conversation_key(self.identity, request)

    async def generate(self, request: Request) -> list[Reply]:
        key = self.key(request)
        replies = await gather(*(self._sample(request, sample_key(key, index)) for index in request.samples))
        await self._require_same_server()
        return replies

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        scores = await self.score_unchecked(request, continuations)
        await self._require_same_server()
        return scores

    async def score_unchecked(self, request: Request, continuations: Sequence[str]) -> Scores:
        assert self._survey.tokens
        key = score_key(self.key(request), continuations)
        try:
            values, usage = await self._survey.tokens.score(request, continuations, self._route(request))
        except Unanswered:
            return Scores(key=key, log_probabilities=None)
        return Scores(key=key, log_probabilities=tuple(values), usage=usage)

    async def _sample(self, request: Request, key: str) -> Reply:
        try:
            reply = await (self._chat if request.prefill is None else self._continue)(
                request, key, int(key, 16) % 2**31
            )
        except Unanswered as unanswered:
            return Reply(key=key, text="", finish_reason=unanswered.reason)
        except Rejected as error:
            # The survey's requests were taken, so the fault lies with this one. If all are refused, the trial stops.
            if not self._has_noted_a_rejection:
                note(f"{error} Such calls are counted as failed.")
            self._has_noted_a_rejection = True
            return Reply(key=key, text="", finish_reason="failed")
        if self._survey.ran_out_of_room(reply, request.sampling):
            reply = reply.model_copy(update={"finish_reason": "too_long"})
        if reply.token_ids and reply.token_ids[-1] in self._survey.stop_ids:
            return reply.model_copy(update={"token_ids": reply.token_ids[:-1]})
        return reply

    async def _chat(self, request: Request, key: str, seed: int) -> Reply:
        survey, thinking = self._survey, request.sampling.thinking
        route = self._route(request)

        def read(response: Body, sent: Body) -> Reply:
            if response.get("model") not in (survey.answers_as, route.get("model", survey.answers_as)):
                raise self._changed(f"it now answers as {response.get('model')!r}, not {survey.answers_as!r}")
            opening, has_schema = survey.openings.get(thinking), "response_format" in sent
            reply = read_reply(response, key, thinking=thinking, opening=opening, has_schema=has_schema)
            if survey.was_cut(reply.usage, fewest_tokens(sent["messages"])):
                return Reply(key=key, text="", finish_reason="too_long", usage=reply.usage)
            return reply

        reply = await send_chat(self._connection, survey.wording, request, seed, route, read)
        return await self._decode_raw_text(reply, survey.raw_openings.get(thinking))

    async def _decode_raw_text(self, reply: Reply, opening: str | None) -> Reply:
        """Return `reply` with the text of its token ids, if the server sent them. `opening` starts the turn."""
        if opening is None or not (reply.token_ids and self._survey.raw_openings):
            return reply
        generated_text = await TokenRoutes(self._connection, self._survey.wording).decode(reply.token_ids)
        return restore_raw_text(reply, opening, generated_text)

    async def _continue(self, request: Request, key: str, seed: int) -> Reply:
        if (tokens := self._survey.tokens) is None:
            raise InputError(f"{self._connection.where}: this server cannot continue a turn that has been begun.")
        rendered, wording = await tokens.render(request), self._survey.wording
        body = {"model": wording.name, "prompt": await tokens.encode(rendered.prompt)}
        body |= wording.settings(request.sampling, seed) | self._route(request)
        read = partial(read_reply, key=key, thinking=request.sampling.thinking, opening=rendered.opening)
        return await self._decode_raw_text(await self._connection.call("/completions", body, read), rendered.opening)

    def _route(self, request: Request) -> Body:
        return self._survey.routes[request.adapter.content if request.adapter else None]

    async def _require_same_server(self) -> None:
        """After an outage no reply is kept until the server is known to have come back with the same model."""
        if (outages := self._connection.outages) <= self._checked_outages:
            return
        async with self._checking:
            if outages > self._checked_outages:
                outages = self._connection.outages
                if digest((await look_up(self._connection, self._spec)).facts) != digest(self._survey.facts):
                    raise self._changed("it lists other weights")
                if self.fingerprint and not answers_alike(self.fingerprint, await fingerprint(self.score_unchecked)):
                    raise self._changed("it gives a fixed text another probability")
                self._checked_outages = outages

    def _changed(self, how: str) -> RunError:
        return RunError(f"{self._connection.where}: the served model changed during the trial: {how}.")
