"""The usual stack, as filters: a query a line in, an answer a line out.

python baselines.py index FILE    MiniLM's vectors of WordNet's glosses, in a flat FAISS index
python baselines.py find FILE BATCH
python baselines.py define BATCH  flan-t5-base with beam 6
"""

import os
import select
import sys

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
GENERATOR = "google/flan-t5-base"
# Each reads as much of a long text as dictui does.
DESCRIPTION_PIECES, CONTEXT_PIECES = 128, 48


def embedder():
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MINILM, local_files_only=True)
    model = AutoModel.from_pretrained(MINILM, local_files_only=True)

    @torch.inference_mode()
    def embed(texts):
        batch = tokenizer(
            texts, padding=True, truncation=True, max_length=DESCRIPTION_PIECES, return_tensors="pt"
        )
        summed = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        return torch.nn.functional.normalize(summed).numpy()

    return embed


def index(path):
    """A flat search takes as long whatever the vectors are, so a sample is repeated to size."""
    import faiss
    import numpy as np
    from huggingface_hub import snapshot_download

    from dictui.lexicon.store import Lexicon

    for name in (MINILM, GENERATOR):
        snapshot_download(name, allow_patterns=["*.json", "*.txt", "*.model", "model.safetensors"])
    glosses = [synset.gloss for synset in Lexicon().synsets()]
    vectors = embedder()(glosses[::500])
    flat = faiss.IndexFlatIP(vectors.shape[1])
    flat.add(np.resize(vectors, (len(glosses), vectors.shape[1])))
    faiss.write_index(flat, path)


def batches(size):
    """The lines that have arrived together, as batches of like length."""
    rest = b""
    while data := os.read(0, 1 << 20):
        while select.select([0], [], [], 0.002 * (size > 1))[0] and (more := os.read(0, 1 << 20)):
            data += more
        *lines, rest = (rest + data).split(b"\n")
        ordered = sorted(map(bytes.decode, lines), key=len)
        yield from (ordered[start : start + size] for start in range(0, len(ordered), size))


def find(path, size):
    import faiss

    embed, flat = embedder(), faiss.read_index(path)
    for lines in batches(int(size)):
        print(*flat.search(embed(lines), 10)[1].tolist(), sep="\n", flush=True)


def define(size):
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(GENERATOR, local_files_only=True)
    model = AutoModelForSeq2SeqLM.from_pretrained(GENERATOR, local_files_only=True)
    tokenizer.truncation_side = "left"  # the long inputs end with the word's sentence
    for lines in batches(int(size)):
        pairs = (line.split("\t") for line in lines)
        prompts = [f"{sentence} What is the definition of {word}?" for word, sentence in pairs]
        given = tokenizer(
            prompts, padding=True, truncation=True, max_length=CONTEXT_PIECES, return_tensors="pt"
        )
        # Untuned, it stops after a word or two; a definition has about twelve pieces.
        output = model.generate(**given, num_beams=6, min_new_tokens=12, max_new_tokens=12)
        print(*tokenizer.batch_decode(output, skip_special_tokens=True), sep="\n", flush=True)


if __name__ == "__main__":
    {"index": index, "find": find, "define": define}[sys.argv[1]](*sys.argv[2:])
