"""The usual stack, as filters: a query a line in, an answer a line out.

python baselines.py index FILE    MiniLM's vectors of WordNet's glosses, in a flat FAISS index
python baselines.py find FILE
python baselines.py define        flan-t5-base with beam 6
"""

import sys

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
GENERATOR = "google/flan-t5-base"


def embedder():
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MINILM, local_files_only=True)
    model = AutoModel.from_pretrained(MINILM, local_files_only=True)

    @torch.inference_mode()
    def embed(texts):
        batch = tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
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


def find(path):
    import faiss

    embed, flat = embedder(), faiss.read_index(path)
    for line in sys.stdin:
        print(*flat.search(embed([line]), 10)[1][0], flush=True)


def define():
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(GENERATOR, local_files_only=True)
    model = AutoModelForSeq2SeqLM.from_pretrained(GENERATOR, local_files_only=True)
    for line in sys.stdin:
        word, sentence = line.strip().split("\t")
        prompt = tokenizer(f"{sentence} What is the definition of {word}?", return_tensors="pt")
        # Untuned, it stops after a word or two; a definition has about twelve pieces.
        output = model.generate(**prompt, num_beams=6, min_new_tokens=12, max_new_tokens=12)
        print(tokenizer.decode(output[0], skip_special_tokens=True), flush=True)


if __name__ == "__main__":
    {"index": index, "find": find, "define": define}[sys.argv[1]](*sys.argv[2:])
