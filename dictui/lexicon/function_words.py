"""English's grammatical words, which say little of what a text is about."""

FUNCTION_WORDS = frozenset(
    """
    a an the this that these those whichever whatever
    i me my myself you your yours yourself yourselves he him his himself she her hers herself
    it its itself we us our ours ourselves they them their theirs themselves oneself
    who whom whose what which whoever whomever when where why how whereby wherein whereupon
    anybody anyone anything everybody everyone everything something else
    and or nor but because although unless until if whether while whilst whereas since than lest
    albeit as at of to for from with without into onto upon among amongst amid amidst against
    beside during per via versus toward towards unto in on by
    could would should shall ought cannot
    aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't
    wasn't weren't won't wouldn't i'm i've i'd i'll you're you've you'd you'll he's she's it's
    we're we've we'd we'll they're they've they'd they'll that's
    """.split()  # noqa: SIM905
)
