-- From the senses as they were `given`, fill the tables that need all of them.

CREATE TEMP TABLE tally AS
SELECT folded, count(*) AS word_senses, sum(count) AS word_count, zipf(folded, sum(count)) AS zipf
FROM given GROUP BY folded;
CREATE UNIQUE INDEX tally_by_word ON tally (folded);

INSERT INTO word
SELECT row_number() OVER (ORDER BY zipf DESC, folded) - 1, folded, nullif(squeeze(folded), folded), zipf
FROM tally;

CREATE TEMP TABLE numbered AS
SELECT
    given.id, key, lemma, word.id AS word, folded, synset, pos, pos_code, count, labels, place,
    proper, offensive, sentences, usual, word.zipf, word_senses, word_count,
    iif(key IS NULL, row_number() OVER alike, number) AS number
FROM given JOIN word USING (folded) JOIN tally USING (folded)
WINDOW alike AS (PARTITION BY folded, pos ORDER BY number, given.id)
ORDER BY given.id;

INSERT INTO sense
SELECT id, coalesce(key, printf('%s:%s:%s:%d', source(), folded, pos, number)),
    lemma, word, synset, number, count, labels, sentences, usual
FROM numbered;
CREATE INDEX sense_by_word ON sense (word, synset);

INSERT OR IGNORE INTO irregular SELECT folded, pos, base FROM form;

INSERT INTO spelling
SELECT length(folded), group_concat(folded, char(10))
FROM (SELECT folded FROM word UNION ALL SELECT folded FROM unlisted) GROUP BY 1;
