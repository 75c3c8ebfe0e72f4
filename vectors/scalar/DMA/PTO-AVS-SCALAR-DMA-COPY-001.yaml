id: PTO-AVS-SCALAR-DMA-COPY-001
summary: DMA copies 64 bytes
instruction: DMA
origin: avs fill, with the model's results
rule: Exactly 64 bytes are copied, at any alignment
run: dma [a0], a1
cases:
- name: whole lines
  given: {a0: 0x400, a1: 0x800, memory: {0x3fe: 275430bddadfda4d a281d1c69d3c2369 82cc91d30253ca3f 21601166c59f723f f56a86bbc1015c98 b16a42d222e6d1ec b061a103326d6c2e 93bd37183fe4157b 3986e45d}}
  expect: {memory: {0x800: 30bddadfda4da281 d1c69d3c236982cc 91d30253ca3f2160 1166c59f723ff56a 86bbc1015c98b16a 42d222e6d1ecb061 a103326d6c2e93bd 37183fe4157b3986}}
- name: odd addresses
  given: {a0: 0x83f, a1: 0x4c5, memory: {0x83d: 32de16b5f156f463 892b7d190ddf788c e4fccc2fa11ea7ba c6242363d6dfeabf a2516f6e4f8d8667 fcf1859802ac4766 96bf6bb5bb9df23f 9fd0ebaac94211d4 b0d9a5d4}}
  expect: {memory: {0x4c5: 16b5f156f463892b 7d190ddf788ce4fc cc2fa11ea7bac624 2363d6dfeabfa251 6f6e4f8d8667fcf1 859802ac476696bf 6bb5bb9df23f9fd0 ebaac94211d4b0d9}}
- name: from the end
  given: {a0: 0xfc0, a1: 0x400, memory: {0xfbe: 23a82f2920e58bf0 70cf19d819ac346f 58f22eef7335c326 926bd14e5f33827d 09aa9fac154515a7 4815302a625563d0 52fd9808dcf2392b fb7aee64c12681b6 5451}}
  expect: {memory: {0x400: 2f2920e58bf070cf 19d819ac346f58f2 2eef7335c326926b d14e5f33827d09aa 9fac154515a74815 302a625563d052fd 9808dcf2392bfb7a ee64c12681b65451}}
- name: to the end
  given: {a0: 0x400, a1: 0xfc0, memory: {0x3fe: 5fd618a47328a92a a691a834a20a8bb4 da262ea649613b29 2b2da48076c93340 2008b102ac640c47 0e2d17608f85eeaa 3e6dd30245382f58 310463efdc0c798a 3fc62218}}
  expect: {memory: {0xfc0: 18a47328a92aa691 a834a20a8bb4da26 2ea649613b292b2d a48076c933402008 b102ac640c470e2d 17608f85eeaa3e6d d30245382f583104 63efdc0c798a3fc6}}
- name: to the end of an application's memory
  given: {a0: 0x400, a1: 0xbc0, ring: 2, memory: {0x3fe: 1b6d7fe58058d945 a82646b2f885953f 02f619e74f04f4a3 7299a47af02c2d7f bb4d1efeef059db8 e76b9e52d966713a 33fbfbf5074d6fe0 830678f7edffa99c 72657c98}}
  expect: {memory: {0xbc0: 7fe58058d945a826 46b2f885953f02f6 19e74f04f4a37299 a47af02c2d7fbb4d 1efeef059db8e76b 9e52d966713a33fb fbf5074d6fe08306 78f7edffa99c7265}}
