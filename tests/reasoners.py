"""Tiny tokenizers whose templates treat thoughts as each family of reasoning models does."""

from tiny import CORPUS, make_model
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from transformers import PreTrainedTokenizerFast

from chronotune.modeling.text_encoder import LLAMA3_WORDS, QWEN2_WORDS

# Thinks unless switched off. Only the last reply of a chat has a thought.
QWEN3 = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n"
    "{% if loop.last and m.role == 'assistant' %}<think>\n\n</think>\n\n{% endif %}"
    "{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n"
    "{% if enable_thinking is defined and enable_thinking is false %}<think>\n\n</think>\n\n{% endif %}"
    "{% endif %}\n"
)
# States the date and the mode, which a system prompt may set, and tags the replies for TRL.
SMOLLM3 = (
    "{% if enable_thinking is not defined %}{% set enable_thinking = true %}{% endif %}"
    "{% set thinks = enable_thinking or (messages[0].role == 'system' and '/think' in messages[0].content) %}"
    "{% set opening = '<|im_start|>assistant\\n' + ('' if thinks else '<think>\\n\\n</think>\\n') %}"
    "<|im_start|>system\nToday Date: {{ strftime_now('%d %B %Y') }}\n"
    "Mode: {{ '/think' if thinks else '/no_think' }}\n"
    "{% for m in messages %}{% if m.role == 'assistant' %}{{ opening }}"
    "{% generation %}{{ m.content }}<|im_end|>\n{% endgeneration %}"
    "{% elif m.role == 'system' %}{{ m.content }}\n"
    "{% else %}<|im_start|>user\n{{ m.content }}<|im_end|>\n{% endif %}{% endfor %}"
    "{% if add_generation_prompt %}{{ opening }}{% endif %}"
)
# Has no switch, and always opens a thought.
DEEPSEEK_R1 = (
    "{% for m in messages %}{% if m.role == 'assistant' %}<|Assistant|>{{ m.content }}<|end|>"
    "{% elif m.role == 'user' %}<|User|>{{ m.content }}{% else %}{{ m.content }}{% endif %}{% endfor %}"
    "{% if add_generation_prompt %}<|Assistant|><think>\n{% endif %}\n"
)
# Has no switch, and leaves the choice of a channel to the model.
GPT_OSS = (
    "<|start|>system<|message|>Current date: {{ strftime_now('%Y-%m-%d') }}\n<|end|>"
    "{% for m in messages %}<|start|>{{ m.role }}{% if m.role == 'assistant' %}<|channel|>final{% endif %}"
    "<|message|>{{ m.content }}{{ '<|return|>' if loop.last and m.role == 'assistant' else '<|end|>' }}"
    "{% endfor %}{% if add_generation_prompt %}<|start|>assistant{% endif %}"
)
# Thinks only if switched on. No finished turn has the prompt's empty thought.
GEMMA_4 = (
    "{% set thinks = enable_thinking is defined and enable_thinking %}"
    "{% if thinks %}<|turn>system\n<|think|><turn|>\n{% endif %}"
    "{% for m in messages %}<|turn>{{ m.role | replace('assistant', 'model') }}\n{{ m.content }}<turn|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|turn>model\n"
    "{% if not thinks %}<|channel>thought\n<channel|>{% endif %}{% endif %}"
)
REASONERS = {
    # name: (template, special tokens with the end of a turn first, how a prompt for a direct answer ends)
    "qwen3": (QWEN3, ["<|im_end|>", "<|im_start|>"], "assistant\n<think>\n\n</think>\n\n"),
    "smollm3": (SMOLLM3, ["<|im_end|>", "<|im_start|>"], "assistant\n<think>\n\n</think>\n"),
    "deepseek_r1": (DEEPSEEK_R1, ["<|end|>", "<|User|>", "<|Assistant|>"], "|><think>\n\n</think>\n\n"),
    "gpt_oss": (
        GPT_OSS,
        ["<|return|>", "<|start|>", "<|end|>", "<|message|>", "<|channel|>", "<|constrain|>"],
        "assistant<|channel|>final<|message|>",
    ),
    "gemma4": (
        GEMMA_4,
        ["<turn|>", "<|turn>", "<|think|>", "<|channel>", "<channel|>"],
        "model\n<|channel>thought\n<channel|>",
    ),
}


def make_reasoner(name, corpus=CORPUS):
    """Qwen3's splits words as Qwen's tokenizers do, and the others as Llama 3's."""
    template, specials, _ = REASONERS[name]
    tokenizer = Tokenizer(models.BPE())
    if name == "qwen3":
        tokenizer.normalizer = normalizers.NFC()
    words = pre_tokenizers.Split(Regex(QWEN2_WORDS if name == "qwen3" else LLAMA3_WORDS), "isolated")
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([words, as_bytes])
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=420, special_tokens=specials, initial_alphabet=as_bytes.alphabet(), show_progress=False
    )
    tokenizer.train_from_iterator(corpus, trainer)
    if "<think>" in template:
        tokenizer.add_tokens(["<think>", "</think>"])
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token=specials[0], chat_template=template)


def save_reasoner(folder, name, architecture="qwen3", **settings):
    tokenizer = make_reasoner(name)
    tokenizer.save_pretrained(folder)
    ids = {"eos_token_id": tokenizer.eos_token_id, "pad_token_id": None}
    make_model(architecture, len(tokenizer), **ids, **settings).save_pretrained(folder)
    return folder
