id: PTO-AVS-BLOCK-MSCATTER-MASK-SCATTER-001
summary: MSCATTER.MASK covers valid regions of every shape
instruction: BSTART.MSCATTER.MASK
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: 1c173f4554498cfd}
      tiles:
        T#1: {dtype: U32, shape: [32, 1], rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
        M#1: {dtype: U32, shape: [32, 1], rows: [0x08136478]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x404: 78641308}}
  - name: a whole tile
    given:
      a0: 0x43c
      memory: {0x43c: b455ead4eede12de 01f0ffa7a6083382 a7c970b8ddc9a124 9833fbc9efa545f8 652e08de82534666 3624eca2a77ae8fb 6bba2e8077b64ab7 fe151f6d0d4ff018 5cacb3ee70ce3096 3ba6855c8c7d0fe8 4cfbeaca3a548ab6 e5f52b711ccbdd93 076ce2716aeba2e3 286fcb430924761d 63a327fe5789b3db d0e5a6111cea8f46 0a0941aa6582fbe7 82a8cfc8}
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [96 40 76 88 48 100 112 64, 92 60 8 32 12 52 0 16, 56 36 128 120 84 4 44 24, 72 116 132 124 108 28 80 104]}
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1, 0 1 0 1 0 1 0 1]}
        M#1: {dtype: U32, shape: [4, 8], rows: [0xd9740914 0x69b12b10 0x2d6f01e2 0x79d17fa2 0xf14a940b 0x71a33f8e 0x9d8aa800 0x3c12bf9e, 0x9d72cfd1 0xc5e4d8f3 0x94f588cb 0x97c2e109 0x7f7c6997 0x67976277 0xcf6acb1e 0x7e080d8e, 0x6fc1f11d 0x8d060abb 0xd63c3f0c 0xe4bfcfe5 0x591856d9 0x27b12fd3 0x550d10d3 0x2332241d, 0x5bfd40a8 0x971d873b 0xd5dc88d7 0x140038e3 0xea104a0c 0x607a5e43 0x8d3f83c2 0x5646d8db]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x440: d32fb127, 0x44c: 8e0d087eddc9a124 1d243223435e7a60 09e1c297bb0a068d 102bb169, 0x471: 629767fe151f6df3 d8e4c59ebf123c, 0x494: a27fd179, 0x4a0: 8e3fa371dbd84656, 0x4b0: 3b871d97e5cfbfe4 e3380014}}
  - name: every row of a 4 KiB tile
    given:
      a0: 0x437
      memory: {0x437: e9a2fbea045fd089 a35a47554af2e6ee 6df0a3fd31ef3cea c72974827639613f 866c445715273e3d c4c2252fc95dea15 ad6b718f53c6c50b cfab0fc3c9a4b3b6 98ee14}
      tiles:
        T#1: {dtype: U8, shape: [128, 1], rows: [27, 46, 39, 47, 18, 54, 42, 61, 1, 43, 51, 35, 45, 48, 12, 56, 60, 59, 53, 41, 62, 22, 28, 49, 29, 21, 25, 6, 23, 17, 38, 63, 37, 16, 3, 24, 64, 0, 65, 58, 7, 4, 34, 57, 36, 26, 15, 8, 55, 52, 2, 13, 33, 40, 20, 5, 31, 19, 32, 50, 44, 11, 14, 10]}
        U#1: {dtype: PRED, shape: [64, 64], rows: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]}
        M#1: {dtype: U8, shape: [64, 64], rows: [122, 189, 70, 164, 105, 193, 192, 69, 83, 254, 84, 171, 216, 175, 224, 218, 190, 107, 125, 235, 204, 45, 114, 232, 38, 254, 193, 105, 50, 7, 130, 126, 131, 23, 234, 237, 63, 215, 147, 44, 90, 157, 121, 192, 220, 101, 70, 79, 118, 38, 102, 158, 189, 77, 161, 67, 57, 222, 69, 29, 37, 50, 26, 21]}
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x437: d7a2fbea9d436989 4f5a15324a9ee6ee 1707a3de31fe2dea ed2965, 0x45a: ab15273e3d4deb25 fec95dbda4afe81d 8f26c6c10bdac02c 6bc945b37e}}
  - name: the last PE alone
    given:
      a0: 0x432
      memory: {0x432: 83fc115d3c14d762 36cdebb2a53c4fc6}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [2 10 0, 12 8 6]}
        U#1: {dtype: PRED, shape: [2, 4], rows: [0 1 0, 1 0 1]}
        M#1: {dtype: U16, shape: [16, 4], rows: [14972 20756 14088, 48015 11843 44269]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=0001
      B.IOT U#1, mask=0001, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x438: edac36cd14518fbb}}
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 9a64b0276ddb6e86 b1c78a6a25ff}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [6 0 2 10]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1*4]}
        M#1: {dtype: U16, shape: [16, 4], rows: [5615 55760 61096 56808]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 4, ->LB0
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: d0d9a8ee6ddbef15 b1c7e8dd}}
