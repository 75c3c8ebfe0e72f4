id: PTO-AVS-SCALAR-DMA-DECODE-001
summary: The fixed bits and the fields of DMA
instruction: DMA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x820, ra: 0x6f1, memory: {0x6ef: 423be5f3ea88d7f4 8452794d21895039 6fd7598f6d3b703a 0f25e3d909d1b339 4f2a9712f651f044 e45ebf78cb87bd70 bf54cb2b2dfb4957 4ebc1d2643e1003c eecc8b56}}
    run: dma [ra], a1
    expect: {memory: {0x820: e5f3ea88d7f48452 794d218950396fd7 598f6d3b703a0f25 e3d909d1b3394f2a 9712f651f044e45e bf78cb87bd70bf54 cb2b2dfb49574ebc 1d2643e1003ceecc}}
  - name: pattern 2
    given: {a7: 0x4ce, t: [0xa9b], memory: {0x4cc: faf463d870e7aa4e 784918c01b1b09e3 80b83fda3bea6f38 18fbb9d1f16d6c46 1f9eac9702be6b19 5d9b5b9cbf47043d de11f9eea706d817 e104cb8969ffca5c 4da84906}}
    run: dma [a7], t#1
    expect: {memory: {0xa9b: 63d870e7aa4e7849 18c01b1b09e380b8 3fda3bea6f3818fb b9d1f16d6c461f9e ac9702be6b195d9b 5b9cbf47043dde11 f9eea706d817e104 cb8969ffca5c4da8}}
  - name: pattern 3
    given: {a4: 0x54d, s1: 0x990, memory: {0x54b: 52c559a6e17a587f 192115a59997df32 e696ff47a49f233f 64e1c2e3bed1c070 ad799224f6dc719c 7c59315bacee9633 cb02ccf4a09db12f 1fd9b2db1f488754 b03ca5b8}}
    run: dma [a4], s1
    expect: {memory: {0x990: 59a6e17a587f1921 15a59997df32e696 ff47a49f233f64e1 c2e3bed1c070ad79 9224f6dc719c7c59 315bacee9633cb02 ccf4a09db12f1fd9 b2db1f488754b03c}}
  - name: pattern 4
    given: {a4: 0xa86, s6: 0x637, memory: {0x635: 622fc8ed15b06a62 af8edf3ee191e224 d0f015fb3c0b5ce5 f23000d77106f939 c4b2e4eb6c2ad1bb 0376f6907093c042 08aef5c6f6aab75a 508e6635d15332ca 5790b529}}
    run: dma [s6], a4
    expect: {memory: {0xa86: c8ed15b06a62af8e df3ee191e224d0f0 15fb3c0b5ce5f230 00d77106f939c4b2 e4eb6c2ad1bb0376 f6907093c04208ae f5c6f6aab75a508e 6635d15332ca5790}}
  - name: pattern 5
    given: {s6: 0x855, x0: 0x6d7, memory: {0x6d5: 4e4939a1e908fb95 e49fcfa1bf0a8e28 8afd6410e8abbd46 3a23f5cb8f169ad9 17c420d1582ad484 a7693b0614f53b27 4b4475c859486c07 d3a37c4be224d221 321b4e26}}
    run: dma [x0], s6
    expect: {memory: {0x855: 39a1e908fb95e49f cfa1bf0a8e288afd 6410e8abbd463a23 f5cb8f169ad917c4 20d1582ad484a769 3b0614f53b274b44 75c859486c07d3a3 7c4be224d221321b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4eb, a1: 0xacc, memory: {0x4e9: 6bd3f6065c7e8d5c 2d7070334b0322dd b374b4c7248a627e 6abc55095fba89dc 6dda5439abbe8c51 001b51c609e05577 f6d58456d7e6fbf5 485942530c595a1a 1f7da209}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x00317003
  - name: bit 4
    run: 0x0031701b
  - name: bit 5
    run: 0x0031702b
  - name: bit 7
    run: 0x0031708b
  - name: bit 8
    run: 0x0031710b
  - name: bit 9
    run: 0x0031720b
  - name: bit 10
    run: 0x0031740b
  - name: bit 11
    run: 0x0031780b
  - name: bit 25
    run: 0x0231700b
  - name: bit 26
    run: 0x0431700b
  - name: bit 27
    run: 0x0831700b
  - name: bit 28
    run: 0x1031700b
  - name: bit 29
    run: 0x2031700b
  - name: bit 30
    run: 0x4031700b
  - name: bit 31
    run: 0x8031700b
