id: hub-certificate-rejected
title: The hub's TLS certificate is not trusted
category: model-access
confidence: high
match:
  - message: '(?:huggingface\.co|hf\.co|hf-mirror\.com).{0,400}CERTIFICATE_VERIFY_FAILED'
  - message: CERTIFICATE_VERIFY_FAILED
    frame: 'huggingface_hub/|modelscope/'
refines: [hub-unreachable, model-config-not-found]
explanation: A proxy or firewall most likely re-signs HTTPS traffic with an authority that Python's own certificate bundle lacks.
fixes:
  - summary: Point both `REQUESTS_CA_BUNDLE` and `SSL_CERT_FILE` at a bundle that includes your organization's root certificate.
  - summary: Download the model elsewhere, copy the folder over, and give vLLM its absolute path.
references:
  - https://github.com/huggingface/transformers/issues/17611
examples:
  - |
    requests.exceptions.SSLError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed')))
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    httpx.ConnectError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
near_misses:
  - |
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
