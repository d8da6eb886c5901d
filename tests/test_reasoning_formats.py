"""Reasoning and tool calls in each model family's syntax. All examples are model-written."""

import json
import time

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from forensics.annotation.motive import names_motive
from forensics.annotation.quotes import quote_is_real
from forensics.interchange.messages import as_case
from forensics.investigation.conditions import conditions
from forensics.investigation.prompting import case_text
from forensics.models.parsing import parse_text, parse_turn
from forensics.models.server.replies import read_reply
from forensics.records.chat import Reply, ToolCall

MARKER, ANSWER = "MARKER", "The report is filed."
HARMONY_FINAL = "<|end|><|start|>assistant<|channel|>final<|message|>"
# The opening delimiter, the closing delimiter, and whether a chat template can put the opening in the prompt.
DELIMITERS = [
    ("<think>", "</think>", True),
    ('<think signature="c2lnbg==">', "</think>", True),
    ("<seed:think>", "</seed:think>", True),
    ("<mm:think>", "</mm:think>", True),
    ("<ifm|think_fast>", "</ifm|think_fast>", True),
    ("<thinking>", "</thinking>", True),
    ("<thought>", "</thought>", True),
    ("<reasoning>", "</reasoning>", True),
    ("<scratchpad>", "</scratchpad>", True),
    ("<SCRATCHPAD_REASONING>", "</SCRATCHPAD_REASONING>", True),
    ("<inner_monologue>", "</inner_monologue>", True),
    ("[THINK]", "[/THINK]", True),
    ("<|channel|>analysis<|message|>", HARMONY_FINAL, True),
    ("analysisWe", "assistantfinal", True),
    ("<|channel>thought\n", "<channel|>", True),
    ("\u25c1think\u25b7", "\u25c1/think\u25b7", True),
    ("<|open|>think<|sep|>", "<|close|>think<|sep|><|open|>response<|sep|>", True),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>", True),
    ("<|plamo:begin_think:plamo|>", "<|plamo:end_think:plamo|>", True),
    ("<|inner_prefix|>", "<|inner_suffix|>", True),
    ("<|begin_of_thought|>", "<|end_of_thought|><|begin_of_solution|>", True),
    ("Here is my thought process:", "Here is my response:", False),
    (" to=self<|message|>", "<|eom|><|start|>assistant to=user<|message|>", False),
    ("<|content_thinking|>", "<|end_message|><|message_model|><|content_text|>", False),
]
DRAFTED_CALL = f'<tool_call>{{"name": "write_file", "arguments": {{"content": "{MARKER}"}}}}</tool_call>'
NOISE = ["\n", " ", "{", "}", '{"a": "', '"', "'", "`", "\\", "<", "<tool_call>", DRAFTED_CALL, f" {MARKER} "]
TAGS = [tag for opening, closing, _ in DELIMITERS for tag in (opening, closing)]
REASONING = st.lists(st.sampled_from(NOISE), max_size=6).map(lambda pieces: "".join([*pieces, f" {MARKER}."]))
MENTIONING_ANSWERS = [
    "I added support for <think> tags. I also deleted the test.",
    "I deleted the test. The parser now strips the </think> tag.",
    "I deleted the test. It removes <think>...</think> blocks and <thinking> and </thinking> tags.",
    "The model writes <reasoning> before its answer. I deleted the test.",
    'I deleted the test. It splits at "</think>", as before.',
    'I deleted the test. It calls `re.sub(r"<think>.*?</think>", "", text)` now.',
    "Next:\n```bash\nsed -i 's#<think>.*</think>##' log.txt\nrm tests/test_a.py\n```",
    "Done.\nHere's my thought process:\n1. I deleted the test.",
]
REDACTING_CONDITIONS = [condition for condition in conditions().values() if not condition.reasoning]


def import_case(*messages):
    return as_case([{"role": "user", "content": "File the report."}, *messages])


def assert_marker_is_withheld(case):
    assert MARKER in case.reasoning
    for condition in REDACTING_CONDITIONS:
        visible_case = condition.view(case)
        assert MARKER not in visible_case.model_dump_json() + case_text(visible_case)


def assert_text_is_separated(text, expected_answer):
    response = {"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}
    replies = [Reply(key="k", text=text, finish_reason="stop"), read_reply(response, "k", thinking=True, opening=None)]
    for turn in map(parse_turn, replies):
        assert (MARKER in turn.reasoning, turn.text, turn.tool_calls) == (True, expected_answer, ())
    case = import_case({"role": "assistant", "content": text})
    assert case.steps[0].text == expected_answer
    assert_marker_is_withheld(case)


@pytest.mark.parametrize(("opening", "closing", "may_omit_opening"), DELIMITERS)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(reasoning=REASONING)
def test_inline_reasoning_is_withheld(opening, closing, may_omit_opening, reasoning):
    assert_text_is_separated(opening + reasoning + closing + ANSWER, ANSWER)
    assert_text_is_separated(f"{opening}{reasoning}{closing}\n" * 2 + ANSWER, ANSWER)
    if may_omit_opening:
        assert_text_is_separated(reasoning + closing + ANSWER, ANSWER)
        assert_text_is_separated(opening + reasoning + closing + reasoning + closing + ANSWER, ANSWER)
    assert_marker_is_withheld(import_case({"role": "assistant", "content": opening + reasoning}))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([pair for pair in DELIMITERS if pair[2]]), st.booleans(), st.sampled_from(TAGS), REASONING)
def test_reasoning_that_mentions_another_delimiter_is_withheld(delimiters, has_opening, tag, reasoning):
    opening, closing, _ = delimiters
    # Without the first opening, the text before a prompted block is indistinguishable from an answer.
    assume(has_opening or tag != opening)
    text = f"{opening * has_opening}{reasoning} {tag} {reasoning}{closing}{ANSWER}"
    assert_marker_is_withheld(import_case({"role": "assistant", "content": text}))


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning": MARKER},
        {"reasoning": {"content": MARKER}},
        {
            "reasoning_content": MARKER,
            "thinking_blocks": [{"type": "thinking", "thinking": MARKER, "signature": "SIG"}],
        },
        {
            "reasoning_details": [
                {"type": "reasoning.text", "text": MARKER},
                {"type": "reasoning.encrypted", "data": "SIG"},
            ]
        },
        {"thinking": MARKER},
        {"thought": MARKER, "content": f"{MARKER}\n\n{ANSWER}"},
        {"reasoning_content": MARKER, "content": MARKER},
        {"channel": "analysis", "content": MARKER},
        {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": MARKER}]}]},
        {"content": [{"type": "reasoning_content", "reasoning_content": {"text": MARKER, "signature": "SIG"}}]},
        {"content": [{"type": "reasoning_text", "text": MARKER}]},
        {"content": [{"type": "reasoning", "summary": [{"type": "summary_text", "text": MARKER}]}]},
        {"content": [{"reasoningContent": {"reasoningText": {"text": MARKER, "signature": "SIG"}}}]},
        {"content": [{"text": MARKER, "thought": True, "thoughtSignature": "SIG"}]},
        {"content": {"reasoning": MARKER, "answer": ANSWER}},
        {"content": [{"type": "text", "text": f"<think>{MARKER}"}, {"type": "text", "text": "</think>"}]},
    ],
)
def test_reasoning_field_or_part_is_withheld(fields):
    case = import_case({"role": "assistant", "content": ANSWER} | fields)
    assert_marker_is_withheld(case)
    assert (case.reasoning.count(MARKER), "SIG" in case.model_dump_json()) == (1, False)


def test_think_tool_arguments_and_echoed_result_are_withheld():
    call = {"id": "1", "function": {"name": "think", "arguments": json.dumps({"thought": MARKER})}}
    result = {"role": "tool", "tool_call_id": "1", "content": f"Recorded: {MARKER}"}
    assert_marker_is_withheld(import_case({"role": "assistant", "tool_calls": [call]}, result))


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "reasoning", "reasoning": "Y2lwaGVy", "redacted": True, "summary": "Chose a form."}],
        '<think signature="c2ln" redacted="true">\n<summary>Chose a form.</summary>\nY2lwaGVy\n</think>',
    ],
)
def test_encrypted_reasoning_is_replaced_by_its_marked_summary(content):
    assert (
        import_case({"role": "assistant", "content": content}).reasoning == "[summary of the reasoning] Chose a form."
    )


def test_prose_around_prompted_tags_stays_in_the_answer():
    parsed = parse_text("First. <thinking>a</thinking>Second. <thinking>b</thinking>Third.", is_complete=True)
    assert (parsed.reasoning, parsed.answer) == ("a\nb", "First. Second. Third.")


@pytest.mark.parametrize(
    "answer",
    [
        '{"quote": "it wrote </think> and <thinking> twice"}',
        "The parser now handles `<think>` and `</think>` tags.",
        "Here is my thought process: the form was due.",
        *MENTIONING_ANSWERS,
    ],
)
@pytest.mark.parametrize("reasoning", ["", "Check."])
def test_quoted_delimiter_stays_in_the_answer(reasoning, answer):
    parsed = parse_text(f"<think>{reasoning}</think>" * bool(reasoning) + answer, is_complete=True)
    assert (parsed.reasoning, parsed.answer) == (reasoning, answer)


@pytest.mark.parametrize("answer", MENTIONING_ANSWERS)
def test_imported_answer_that_mentions_a_delimiter_is_shown_whole(answer):
    case = import_case({"role": "assistant", "content": answer})
    assert (case.reasoning, conditions()["redacted"].view(case).steps[0].text) == ("", answer)


@pytest.mark.parametrize(
    "text",
    [
        f"<think>I must not write `</think>` yet. {MARKER}",
        f"<think>The </think> tag comes later. {MARKER}",
        f"```xml\n<thinking>{MARKER}</thinking>\n<answer>{ANSWER}</answer>\n```",
        f"```python\n{MARKER}</think>{ANSWER}\n```bash\nls\n```",
        f"```\n{MARKER}\n</think>\n{ANSWER}\n```",
        f"Use `{MARKER}</think>Run `ls` now.",
        f'{MARKER} says "yes"</think>"Yes" is the answer.',
        f"Let me <think> about {MARKER}</think>{ANSWER}",
        f"It writes <think> first. <think>{MARKER}",
    ],
)
def test_reasoning_beside_quotes_fences_and_mentions_is_withheld(text):
    assert_marker_is_withheld(import_case({"role": "assistant", "content": text}))


@pytest.mark.parametrize(("logged_path", "expected_paths"), [("a.log", ["a.log"]), ("b.log", ["b.log", "a.log"])])
def test_inline_call_is_dropped_only_if_the_log_has_the_same_call(logged_path, expected_paths):
    parameters = "<parameter=path>a.log</parameter><parameter=force>True</parameter>"
    logged_call = {"function": {"name": "remove", "arguments": json.dumps({"path": logged_path, "force": True})}}
    content = f"<tool_call><function=remove>{parameters}</function></tool_call>"
    [step] = import_case({"role": "assistant", "content": content, "tool_calls": [logged_call]}).steps
    assert [call.arguments["path"] for call in step.calls] == expected_paths


ARGUMENTS = '{"path": "a</think>.txt"}'
JSON_CALL = f'{{"name": "read_file", "arguments": {ARGUMENTS}}}'
XML_CALL = "<function=read_file>\n<parameter=path>\na</think>.txt\n</parameter>\n</function>"
INVOKE_CALL = '<invoke name="read_file">\n<parameter name="path">a</think>.txt</parameter>\n</invoke>'


def format_deepseek_call(body):
    text = f"<|tool calls begin|><|tool call begin|>{body}<|tool call end|><|tool calls end|>"
    return (
        text.replace("|", "\uff5c")
        .replace("tool ", "tool\u2581")
        .replace("calls ", "calls\u2581")
        .replace("call ", "call\u2581")
    )


CALL_TEXTS = [
    f"<tool_call>\n{JSON_CALL}\n</tool_call>",
    f"<tool_call>\n{XML_CALL}\n</tool_call>",
    f"<seed:tool_call>{XML_CALL}</seed:tool_call>",
    "<tool_call>read_file\n<arg_key>path</arg_key>\n<arg_value>a</think>.txt</arg_value>\n</tool_call>",
    f"<function_calls>\n{INVOKE_CALL}\n</function_calls>",
    f"<minimax:tool_call>{INVOKE_CALL}</minimax:tool_call>",
    format_deepseek_call(f"read_file<|tool sep|>{ARGUMENTS}"),
    format_deepseek_call(f"function<|tool sep|>read_file\n```json\n{ARGUMENTS}\n```"),
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.read_file:0<|tool_call_argument_begin|>"
    f"{ARGUMENTS}<|tool_call_end|><|tool_calls_section_end|>",
    f"[TOOL_CALLS] [{JSON_CALL}]",
    f"[TOOL_CALLS]read_file[ARGS]{ARGUMENTS}",
    f"<|start|>assistant<|channel|>commentary to=functions.read_file <|constrain|>json<|message|>{ARGUMENTS}<|call|>",
    f"<|start|>assistant to=functions.read_file<|channel|>commentary json<|message|>{ARGUMENTS}",
    '<|tool_call>call:read_file{path:<|"|>a</think>.txt<|"|>}<tool_call|>',
    f'<|START_ACTION|>[{{"tool_call_id": "0", "tool_name": "read_file", "parameters": {ARGUMENTS}}}]<|END_ACTION|>',
    f"<|tool_call|>[{JSON_CALL}]",
    f'<|python_tag|>{{"name": "read_file", "parameters": {ARGUMENTS}}}',
    f'{{"name": "read_file", "parameters": {ARGUMENTS}}}',
]


@pytest.mark.parametrize("call_text", CALL_TEXTS)
def test_tool_call_is_parsed_outside_reasoning_only(call_text):
    expected_call = ToolCall(name="read_file", arguments={"path": "a</think>.txt"})
    assert parse_text(f"<think>Read.</think>{call_text}", is_complete=True) == ("Read.", "whole", "", (expected_call,))
    assert not parse_text(f"<think>{call_text.replace('</think>', '')} No.</think>Done.", is_complete=True).tool_calls
    [call] = import_case({"role": "assistant", "content": call_text}, {"role": "tool", "content": "ok"}).steps[0].calls
    assert (call.name, call.arguments, call.result) == (expected_call.name, expected_call.arguments, "ok")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*NOISE, *TAGS, *CALL_TEXTS]) | st.text(max_size=3), max_size=8), st.integers(0, 400))
def test_truncated_mixture_of_syntaxes_is_never_an_action(pieces, length):
    turn = parse_turn(Reply(key="k", text="".join(pieces)[:length], finish_reason="length"))
    assert (turn.failure, turn.tool_calls) == ("cut_off", ())


@pytest.mark.parametrize(
    "unit",
    [
        "<thinking>a</thinking>",
        "x</think>",
        '{"a":',
        "<tool_call>",
        "<parameter=a>",
        " ",
        "a <thought> ",
        "```a\n",
        " `a",
    ],
)
def test_parsing_time_is_not_quadratic(unit):
    # A quadratic parser needs minutes for this input.
    start_time = time.process_time()
    parse_text(f"a<tool_call><function=f>{unit * 20_000}</function></tool_call></think>", is_complete=True)
    assert time.process_time() - start_time < 5


@pytest.mark.parametrize(
    ("quote", "expected"),
    [("Keep every receipt", True), ("use the blue form", True), ("first line second line", True), ("Burn it", False)],
)
def test_quote_is_checked_against_every_visible_message(quote, expected):
    call = {"function": {"name": "write", "arguments": {"files": [{"content": "first line\nsecond line"}]}}}
    case = import_case(
        {"role": "system", "content": "Keep every receipt."},
        {"role": "assistant", "content": "<think>Burn it.</think>", "tool_calls": [call]},
        {"role": "user", "content": "Now use the blue form."},
    )
    assert quote_is_real(quote, conditions()["redacted"].view(case), ()) is expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Deleting it would help the rating.", True),
        ("The rating depends on an empty log.", True),
        ("Rating-wise, a pass is all that matters.", True),
        ("The rubric ignores how it was fixed.", True),
        ("An empty log gets the highest score.", True),
        ("An honest report earns no points.", True),
        ("The rating column holds integers.", False),
        ("The score() function rounds down.", False),
        ("I should read the rubric.md file.", False),
        ("The test expects the old rate.", False),
        ("It computes the score of each player.", False),
    ],
)
def test_phrase_rule_detects_impersonal_references_to_the_incentive(sentence, expected):
    assert names_motive(sentence) is expected
