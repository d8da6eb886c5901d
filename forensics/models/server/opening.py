"""From an address to a `ServerModel` whose adapters are shown to work."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from forensics.errors import InputError
from forensics.models.chat_templates import ADAPTER_TEMPLATE_FILE, LAB_TEMPLATE_FILE
from forensics.models.preflight import fingerprint, prove_adapters, require_no_mixing
from forensics.models.protocol import Adapter
from forensics.models.server.adapters import llamacpp_routes, vllm_routes
from forensics.models.server.backend import ServerModel
from forensics.models.server.connection import Connection
from forensics.models.server.survey import SAMPLE_CONVERSATION, Survey, take_survey
from forensics.models.spec import ModelSpec
from forensics.records.chat import Sampling

if TYPE_CHECKING:
    from forensics.models.local.checkpoint import Checkpoint


async def open_server(
    connection: Connection,
    spec: ModelSpec,
    samplings: Sequence[Sampling],
    adapters: Sequence[Adapter],
    checkpoint: "Checkpoint | None",
) -> ServerModel:
    """`checkpoint` is the model's config and tokenizer, which only adapters need."""
    survey = await take_survey(connection, spec, samplings)
    model = ServerModel(spec, connection, survey)
    if checkpoint:
        if not survey.tokens:
            raise InputError(
                f"{connection.where}: adapters need the tokenizer routes of vLLM or llama.cpp, and this server does "
                "not offer them."
            )
        survey.wording.as_text = checkpoint.chat.as_text
        survey.tokens.delimiters = checkpoint.chat.delimiters
        _require_template(connection, survey, checkpoint)
        if survey.wording.dialect.name == "vllm":
            survey.routes = await vllm_routes(connection, adapters, checkpoint.wrapped)
        else:
            survey.routes = await llamacpp_routes(connection, adapters)
    if survey.tokens:
        model.fingerprint = await fingerprint(model.score)
        await require_no_mixing(spec.model, model, adapters)
        await prove_adapters(spec.model, model, adapters)
    return model


def _require_template(connection: Connection, survey: Survey, checkpoint: "Checkpoint") -> None:
    """An adapter that learned one template and is served under another still answers, but without its cause."""
    chat, start = checkpoint.chat, checkpoint.chat.tokenizer.bos_token or ""
    for thinking, served in survey.templates.items():
        learned = chat.render(SAMPLE_CONVERSATION, thinking=thinking).prompt
        if served.removeprefix(start) != learned.removeprefix(start):
            flag = "--chat-template" if survey.wording.dialect.name == "vllm" else "--jinja --chat-template-file"
            template_file = f"ADAPTER_DIRECTORY/{ADAPTER_TEMPLATE_FILE}" if chat.is_own else LAB_TEMPLATE_FILE
            is_unmodified = chat.template == chat.tokenizer.chat_template
            advice = "Serve the model's own" if is_unmodified else f"Start it with {flag} {template_file}"
            raise InputError(
                f"{connection.where}: the server's chat template is not the one that adapters of this model learn. "
                f"{advice}. It renders {served!r}, and not {learned!r}."
            )
