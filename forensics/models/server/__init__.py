"""The backend for any server that speaks OpenAI's protocol.

`backend` is the `Model`. `connection` makes one call through any fault; `requests` and `replies` translate; `survey`
finds out what a server is and does; `tokens` scores and prefills; `adapters` serves LoRAs; `managed` runs `vllm serve`.
"""
