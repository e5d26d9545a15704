# NVIDIA's GPUs by product name, or by the architecture that torch names. The first that fits wins.
# `pascal` includes everything older.
blackwell: 'Blackwell|RTX 50[5-9]0|\bG?B(?:10|[123]00)\b|sm 1[012]\d'
ampere-to-hopper: 'RTX (?:[34]0[5-9]0|A\d)|\bAda\b|\b(?:G?H|A|L)\d{1,3}[GS]?\b|sm [89]\d'
turing: '\bT4\b|RTX 20[678]0|GTX 16|Quadro RTX|sm 75'
volta: 'V100|TITAN V\b|sm 70'
pascal: 'Tesla [KMP]\d|Quadro [KMP]\d|GTX (?:9|10)\d\d|TITAN X|sm [356]\d'
