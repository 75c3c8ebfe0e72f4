id: PTO-AVS-BLOCK-MSCATTER-MASK-SCATTER-001
summary: MSCATTER.MASK gives each valid lane the address that its index names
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
        T#1: {dtype: U32, shape: [4, 8], rows: [96 40 76 88 48 100 112 64, 92 60 8 32 12 52 0 16, 56 36 128 120 84 4 44 24, 72 116 132 124 108 28 80 104]}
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
        T#1: {dtype: U32, shape: [64, 1], rows: [27, 46, 39, 47, 18, 54, 42, 61, 1, 43, 51, 35, 45, 48, 12, 56, 60, 59, 53, 41, 62, 22, 28, 49, 29, 21, 25, 6, 23, 17, 38, 63, 37, 16, 3, 24, 64, 0, 65, 58, 7, 4, 34, 57, 36, 26, 15, 8, 55, 52, 2, 13, 33, 40, 20, 5, 31, 19, 32, 50, 44, 11, 14, 10]}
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
- rule: An index of any integer type is used at its full width
  given:
    tiles:
      U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: 7d67008a02}
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [255 252]}
        M#1: {dtype: U8, shape: [64, 2], rows: [233 241]}
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: f16700e9}}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 9932a0b600005e20 500a}
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [65535 65529]}
        M#1: {dtype: U16, shape: [32, 2], rows: [62723 43977]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: c9aba0b6000003f5}}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 2d1746c774501321 00000000bf4944f3 9b4e77c4}
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [0xffffffff 0xfffffff3]}
        M#1: {dtype: U32, shape: [16, 2], rows: [0x4823eae4 0x07f29a78]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 789af207, 0x440: e4ea2348}}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: 4d6c918d5553dcff d8cab1fbb93a84cb, 0x440: 1f912859ab3c5eab 303ff81335db2e08}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0xffffffffffffffff 0xffffffffffffffe7]}
        M#1: {dtype: U64, shape: [8, 2], rows: [0x9efe25679c1bc391 0xff46c4b49cb2cc90]}
    run: |
      BSTART.MSCATTER.MASK U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 90ccb29cb4c446, 0x440: 91c31b9c6725fe9e}}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: e9ce00c243}
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [127 124]}
        M#1: {dtype: S8, shape: [64, 2], rows: [75 -126]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: 82ce004b}}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 6164af770000fee0 f408}
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [32767 32761]}
        M#1: {dtype: S16, shape: [32, 2], rows: [25961 32527]}
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 0f7faf7700006965}}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: 68a82a9cf7704cf4 00000000163f0eea 2b9dda5b}
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [0x7fffffff 0x7ffffff3]}
        M#1: {dtype: S32, shape: [16, 2], rows: [0xae17e8ec 0x83519386]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 86935183, 0x440: ece817ae}}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x429: 3c10ca8c2807937d 73912d7e463c33, 0x440: c4a878442be11aca 5b813b663c9fb118}
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
        M#1: {dtype: S64, shape: [8, 2], rows: [0xbe5a9148d330d796 0x0cce8914c20b4c17]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 174c0bc21489ce0c, 0x440: 96d730d348915abe}}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 978cb71aa66779d4}
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [1025 1029]}
        M#1: {dtype: U16, shape: [32, 2], rows: [26955 40197]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 4b69b71a059d}}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: d9404566970786b9}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0x0000010000000004 0x0000010000000000]}
        M#1: {dtype: U16, shape: [32, 2], rows: [9311 54542]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 0ed545665f24}}
- rule: An address has 64 bits
  tags: [memory-bound]
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: c5e540f9}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0 0x0000000100000002]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
        M#1: {dtype: U16, shape: [32, 2], rows: [56863 30730]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given:
    a0: 0x410
    tiles:
      U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: b438, 0x418: 0bbe}
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-8 8]}
        M#1: {dtype: S8, shape: [64, 2], rows: [-67 -90]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: bd, 0x418: a6}}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 48329547, 0x418: c88f2123}
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-8 8]}
        M#1: {dtype: S16, shape: [32, 2], rows: [29030 -2557]}
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 6671, 0x418: 03f6}}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: 8a620e48d2f61b6b, 0x418: d2f96fd8f699fb3d}
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [-8 8]}
        M#1: {dtype: S32, shape: [16, 2], rows: [0x84e818dc 0x4ca29ccc]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: dc18e884, 0x418: cc9ca24c}}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: 9c3e68956ff80f1a b4642e2664a89ad1 dc5244c2b015ea2a d100cf07b8a828aa}
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [-8 8]}
        M#1: {dtype: S64, shape: [8, 2], rows: [0x8f700040ff7cc3fe 0x0aae42d50fc0a611]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: fec37cff4000708f, 0x418: 11a6c00fd542ae0a}}
