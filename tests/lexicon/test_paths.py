from dictui.lexicon.store import read_only_uri


def test_a_network_share_has_no_host_in_its_uri():
    assert read_only_uri("file://server/share/a.sqlite").startswith("file:////server/share/a.sq")
    assert read_only_uri("file:///C:/a.sqlite").startswith("file:///C:/a.sqlite?")
