import subprocess
import sys

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient

URI = "file:///notes.md"
TEXT = """🐋 We fished from the grassy
🐋 bank of the river `x`.

Huge dogs recieve 12 bones.

A unbrella.
"""
DOCUMENT = types.TextDocumentIdentifier(URI)


@pytest.fixture
async def editor(dictui):
    client = LanguageClient("editor", "1")
    await client.start_io(*dictui.argv, "lsp")
    hover = types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown])
    capabilities = types.ClientCapabilities(
        text_document=types.TextDocumentClientCapabilities(hover=hover)
    )
    await client.initialize_async(types.InitializeParams(capabilities))
    client.initialized(types.InitializedParams())
    item = types.TextDocumentItem(URI, "markdown", 1, TEXT)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    yield client
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()


def hover(editor, line, character):
    return editor.text_document_hover_async(
        types.HoverParams(DOCUMENT, types.Position(line, character))
    )


async def edits(editor, line, character, place=0):
    cursor = types.Position(line, character)
    params = types.CodeActionParams(
        DOCUMENT, types.Range(cursor, cursor), types.CodeActionContext([])
    )
    actions = await editor.text_document_code_action_async(params)
    return [action.edit.changes[URI][place] for action in actions]


async def test_hover_gives_the_meaning_in_the_sentence_and_keeps_text_as_text(editor):
    answer = await hover(editor, 1, 4)
    assert (answer.range.start.character, answer.range.end.character) == (3, 7)  # in UTF-16
    text = answer.contents.value
    assert "sloping land" in text.partition("%")[2].partition("%")[0]
    assert "**bank** of the river \\`x\\`" in text
    assert [await hover(editor, *place) for place in ((3, 18), (2, 0), (99, 0))] == [None] * 3


async def test_a_code_action_replaces_a_word_in_its_case_or_mends_its_spelling(editor):
    found = await edits(editor, 3, 1)
    assert {"Enormous", "Immense", "Massive", "Giant"} & {edit.new_text for edit in found}
    assert {(edit.range.start.character, edit.range.end.character) for edit in found} == {(0, 4)}
    assert (await edits(editor, 3, 12))[0].new_text == "receive"
    assert await edits(editor, 3, 18) == []


async def test_an_article_is_made_to_fit_the_new_word(editor):
    word, article = [(await edits(editor, 5, 3, place))[0] for place in (0, -1)]
    assert (word.new_text, article.new_text, article.range.end.character) == ("umbrella", "An", 1)


def test_without_the_extra_it_says_what_to_install():
    program = "import sys; sys.modules['pygls'] = None; from dictui.cli.main import main; main()"
    result = subprocess.run([sys.executable, "-c", program, "lsp"], capture_output=True, text=True)
    assert result.returncode == 2 and "pip install '.[lsp]'" in result.stderr
