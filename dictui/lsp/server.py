"""The protocol: hover and code actions, over standard input and output."""

from importlib.metadata import version

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import ServerTextPosition, TextDocument

from dictui.core.dictionary import Dictionary
from dictui.errors import DictuiError
from dictui.lsp import answers
from dictui.lsp.cursor import Use, use_at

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
        return types.Hover(types.MarkupContent(kind, text), _range(document, use)) if text else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_REWRITE]))
    def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        document = server.workspace.text_documents.get(params.text_document.uri)
        is_wanted = any(map(_REWRITE.value.startswith, params.context.only or [""]))
        if not (is_wanted and document and (use := _use(document, params.range.start))):
            return []
        try:
            words = answers.replacements(dictionary, use.sentence)
        except DictuiError as error:
            report(error)
            return []
        place = _range(document, use)
        return [
            types.CodeAction(
                f"Replace “{use.sentence.written}” with “{word}”",
                _REWRITE,
                edit=types.WorkspaceEdit({document.uri: [types.TextEdit(place, word)]}),
            )
            for word in words
        ]

    server.start_io()


def _use(document: TextDocument, position: types.Position) -> Use | None:
    if position.line >= len(lines := document.lines):
        return None
    cursor = document.position_from_client_units(position)
    return use_at(lines, (cursor.line, cursor.character), document.language_id == "markdown")


def _range(document: TextDocument, use: Use) -> types.Range:
    start, end = (ServerTextPosition(*position) for position in (use.start, use.end))
    return types.Range(*map(document.position_to_client_units, (start, end)))


def _hover_format(capabilities: types.ClientCapabilities) -> types.MarkupKind:
    hover = capabilities.text_document and capabilities.text_document.hover
    formats = hover.content_format if hover else None
    return types.MarkupKind(formats[0]) if formats else types.MarkupKind.PlainText
