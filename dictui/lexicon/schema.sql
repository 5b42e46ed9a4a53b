CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Lists in a text column have one item a line.
CREATE TABLE synset (
    id INTEGER PRIMARY KEY,
    pos TEXT NOT NULL,
    lemmas TEXT NOT NULL,
    gloss TEXT NOT NULL,
    examples TEXT NOT NULL,
    genus TEXT NOT NULL,
    first_sense INTEGER NOT NULL REFERENCES sense
);

-- One row for each folded lemma, commonest first.
CREATE TABLE word (
    id INTEGER PRIMARY KEY,
    folded TEXT NOT NULL UNIQUE,
    squeezed TEXT,  -- null when it equals `folded`
    zipf REAL NOT NULL
);
CREATE INDEX word_by_squeezed ON word (squeezed) WHERE squeezed IS NOT NULL;

-- Also for words that are not lemmas here, so that anything can be rhymed with.
CREATE TABLE pronunciation (
    folded TEXT NOT NULL,
    variant INTEGER NOT NULL,
    ipa TEXT NOT NULL,
    rhyme TEXT NOT NULL,
    syllables INTEGER NOT NULL,
    PRIMARY KEY (folded, variant)
) WITHOUT ROWID;

-- In order of synset.
CREATE TABLE sense (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    lemma TEXT NOT NULL,
    word INTEGER NOT NULL REFERENCES word,
    synset INTEGER NOT NULL REFERENCES synset,
    number INTEGER NOT NULL,
    count INTEGER NOT NULL,
    labels TEXT NOT NULL
);
CREATE INDEX sense_by_word ON sense (word, synset);

-- A lemma is empty when the relation holds for the whole synset.
CREATE TABLE relation (
    synset INTEGER NOT NULL REFERENCES synset,
    kind TEXT NOT NULL,
    target INTEGER NOT NULL REFERENCES synset,
    lemma TEXT NOT NULL,
    target_lemma TEXT NOT NULL,
    PRIMARY KEY (synset, kind, target, lemma, target_lemma)
) WITHOUT ROWID;

CREATE TABLE irregular (
    form TEXT NOT NULL,
    pos TEXT NOT NULL,
    base TEXT NOT NULL,
    PRIMARY KEY (form, pos, base)
) WITHOUT ROWID;
CREATE INDEX irregular_by_base ON irregular (base);

-- Words that people write and that are not lemmas here: inflections, function words, names.
CREATE TABLE unlisted (folded TEXT PRIMARY KEY, zipf REAL NOT NULL) WITHOUT ROWID;

-- Facts about every sense as little-endian arrays, so that ranking needs no query per candidate.
CREATE TABLE sense_column (name TEXT PRIMARY KEY, dtype TEXT NOT NULL, data BLOB NOT NULL);
