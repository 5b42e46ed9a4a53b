CREATE TABLE about (json TEXT NOT NULL);  -- one row: store.About

-- Lists in a text column have one item a line.
CREATE TABLE synset (
    id INTEGER PRIMARY KEY,
    pos TEXT NOT NULL,
    lemmas TEXT NOT NULL,
    gloss TEXT NOT NULL,
    examples TEXT NOT NULL,
    genus TEXT NOT NULL,
    plain TEXT NOT NULL
);

-- The synset of each concept in the Collaborative Interlingual Index.
CREATE TABLE concept (id INTEGER PRIMARY KEY, synset INTEGER NOT NULL REFERENCES synset);

-- One row for each folded lemma, commonest first.
CREATE TABLE word (
    id INTEGER PRIMARY KEY,
    folded TEXT NOT NULL UNIQUE,
    squeezed TEXT,  -- null when it equals `folded`
    zipf REAL NOT NULL
);
CREATE INDEX word_by_squeezed ON word (squeezed) WHERE squeezed IS NOT NULL;

-- Also for words that are not lemmas here, so that anything can be rhymed with.
-- A sense that sounds unlike its word's others has its key in place of the word.
-- One that a dictionary gives only as IPA has an empty rhyme and no syllables.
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
    labels TEXT NOT NULL,
    sentences TEXT NOT NULL,
    usual INTEGER NOT NULL
);

-- What someone who had forgotten the word might type.
CREATE TABLE description (sense INTEGER PRIMARY KEY REFERENCES sense, texts TEXT NOT NULL);

-- Words that are mostly slurs or obscenities, and so are not offered in any sense.
CREATE TABLE avoided (folded TEXT PRIMARY KEY) WITHOUT ROWID;

-- A lemma is empty when the relation holds for the whole synset.
CREATE TABLE relation (
    synset INTEGER NOT NULL REFERENCES synset,
    place INTEGER NOT NULL,
    kind TEXT NOT NULL,
    lemma TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (synset, place)
) WITHOUT ROWID;

CREATE TABLE irregular (
    form TEXT NOT NULL,
    pos TEXT NOT NULL,
    base TEXT NOT NULL,
    PRIMARY KEY (form, pos, base)
) WITHOUT ROWID;
CREATE INDEX irregular_by_base ON irregular (base);

-- The forms of single words, in the order of entries.Inflections.
CREATE TABLE inflection (
    base TEXT NOT NULL,
    pos TEXT NOT NULL,
    forms TEXT NOT NULL,
    PRIMARY KEY (base, pos)
) WITHOUT ROWID;

-- Words that people write and that are not lemmas here: inflections, function words, names.
CREATE TABLE unlisted (folded TEXT PRIMARY KEY, zipf REAL NOT NULL) WITHOUT ROWID;

-- The lemmas and unlisted words of each length, for suggesting spellings.
CREATE TABLE spelling (length INTEGER PRIMARY KEY, words TEXT NOT NULL);

-- Facts about every sense as little-endian arrays, so that ranking needs no query per candidate.
CREATE TABLE sense_column (name TEXT PRIMARY KEY, dtype TEXT NOT NULL, data BLOB NOT NULL);
