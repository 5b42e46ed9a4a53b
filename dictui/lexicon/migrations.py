"""Make an older lexicon file read as the next format does.

The file itself never changes: temporary tables and views, which SQLite looks at first, stand in
front of its own.
"""

from dictui.lexicon.entries import UNRATED

# By the format that each starts from.
MIGRATIONS = {
    2: (
        "CREATE TEMP VIEW synset AS SELECT *, '' AS plain FROM main.synset",
        f"CREATE TEMP VIEW sense AS SELECT *, '' AS sentences, {UNRATED} AS usual FROM main.sense",
        "CREATE TEMP TABLE description (sense INTEGER PRIMARY KEY, texts TEXT)",
        "CREATE TEMP TABLE avoided (folded TEXT)",
        "CREATE TEMP TABLE inflection (base TEXT, pos TEXT, forms TEXT)",
        # Format 2 did not count these two labels as offensive.
        """CREATE TEMP VIEW sense_column AS
        SELECT * FROM main.sense_column WHERE name != 'offensive'
        UNION ALL SELECT 'usual', '<B', zeroblob(max(id) + 1) FROM main.sense
        UNION ALL SELECT 'offensive', '<?', CAST(group_concat(char(flag), '') AS BLOB) FROM (
            SELECT labels != '' AND (
                labels GLOB '*slur*' OR labels GLOB '*obscene*' OR labels GLOB '*offensive*'
                OR labels LIKE '%derogatory%' OR labels LIKE '%pejorative%'
            ) AS flag FROM main.sense ORDER BY id
        )""",
    ),
}
