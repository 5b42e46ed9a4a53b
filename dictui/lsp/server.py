"""The protocol: hover and code actions, over standard input and output."""

from importlib.metadata import version

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import ServerTextPosition, TextDocument

from dictui.core.dictionary import Dictionary
from dictui.errors import DictuiError
from dictui.lsp import answers
from dictui.lsp.cursor import Position, Use, use_at

_REWRITE = types.CodeActionKind.RefactorRewrite


def serve(dictionary: Dictionary) -> None:
    server = LanguageServer("dictui", version("dictui"))

    def report(error: DictuiError) -> None:
        server.window_show_message(types.ShowMessageParams(types.MessageType.Error, str(error)))

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        document = server.workspace.text_documents.get(params.text_document.uri)
        if not (document and (use := _use(document, params.position))):
            return None
        kind = _hover_format(server.client_capabilities)
        try:
            text = answers.meaning(dictionary, use.sentence, kind == types.MarkupKind.Markdown)
        except DictuiError as error:
            report(error)
            return None
        place = _range(document, use.start, use.end)
        return types.Hover(types.MarkupContent(kind, text), place) if text else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_REWRITE]))
    def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        document = server.workspace.text_documents.get(params.text_document.uri)
        is_wanted = any(map(_REWRITE.value.startswith, params.context.only or [""]))
        if not (is_wanted and document and (use := _use(document, params.range.start))):
            return []
        try:
            words = answers.replacements(dictionary, use.sentence)
            return [_replacement(dictionary, document, use, word) for word in words]
        except DictuiError as error:
            report(error)
            return []

    server.start_io()


def _use(document: TextDocument, position: types.Position) -> Use | None:
    if position.line >= len(lines := document.lines):
        return None
    cursor = document.position_from_client_units(position)
    return use_at(lines, (cursor.line, cursor.character), document.language_id == "markdown")


def _replacement(
    dictionary: Dictionary, document: TextDocument, use: Use, word: str
) -> types.CodeAction:
    edits = [types.TextEdit(_range(document, use.start, use.end), word)]
    if use.article:
        (column, article), row = use.article, use.start[0]
        if (fitting := answers.article_for(dictionary, word, article)) != article:
            place = _range(document, (row, column), (row, column + len(article)))
            edits.append(types.TextEdit(place, fitting))
    title = f"Replace “{use.sentence.written}” with “{word}”"
    return types.CodeAction(title, _REWRITE, edit=types.WorkspaceEdit({document.uri: edits}))


def _range(document: TextDocument, start: Position, end: Position) -> types.Range:
    ends = (ServerTextPosition(*position) for position in (start, end))
    return types.Range(*map(document.position_to_client_units, ends))


def _hover_format(capabilities: types.ClientCapabilities) -> types.MarkupKind:
    hover = capabilities.text_document and capabilities.text_document.hover
    formats = hover.content_format if hover else None
    return types.MarkupKind(formats[0]) if formats else types.MarkupKind.PlainText
