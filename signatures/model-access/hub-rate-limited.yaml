id: hub-rate-limited
title: The Hugging Face Hub is limiting this client's requests
category: model-access
confidence: high
match:
  - message: '429 (?:Client Error: )?Too Many Requests.{0,40}(?:huggingface\.co|hf\.co|hf-mirror\.com)|We had to rate limit (?:you|your IP)'
  - message: '429 (?:Client Error|Too Many Requests)'
    frame: 'huggingface_hub/'
  - exception: HfHubHTTPError
    message: '429 (?:Client Error|Too Many Requests)'
refines: [hub-unreachable, model-config-not-found, xet-download-failed]
explanation: vLLM asks the Hub about the model at every start, even when it is cached, so many replicas or restarts behind one address use up the allowance.
fixes:
  - summary: Once the model is in the cache, skip the Hub.
    set: {HF_HUB_OFFLINE: '1'}
  - summary: Put a token in `HF_TOKEN`, since anonymous clients get the lowest limit, and retry in a few minutes.
references:
  - https://github.com/huggingface/huggingface_hub/issues/3158
examples:
  - |
    huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests for url: https://huggingface.co/api/models/acme/tern
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    requests.exceptions.HTTPError: 429 Client Error: for url: https://hub.example.org/api/models/acme/tern
  - |
    huggingface_hub.errors.HfHubHTTPError: 429 Too Many Requests
near_misses:
  - |
    requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://images.example.org/cat.png
