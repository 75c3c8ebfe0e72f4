id: PTO-AVS-TILE-MSCATTER-MASK-LANES-001
summary: MSCATTER.MASK transfers its active lanes alone
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
rule: A lane accesses memory only if its predicate bit is set
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- name: none active
  given:
    a0: 0x416
    memory: {0x416: 076253102585042c 9b4ada97000004e3 07b1}
    tiles:
      T#1:
        dtype: U32
        rows: |
          2 0 6
          14 8 4
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 0 0
          0 0 0
      M#1:
        dtype: U16
        rows: |
          13589 63892 9851
          46348 58597 21504
  expect: {}
- name: all active
  given:
    a0: 0x416
    memory: {0x416: 9f9e1219512315c4 dff76f7083a17d15}
    tiles:
      T#1:
        dtype: U32
        rows: |
          4 0 10
          2 12 8
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 1 1
          1 1 1
      M#1:
        dtype: U16
        rows: |
          58784 30998 15886
          59398 40444 31865
  expect: {memory: {0x416: 167906e8a0e515c4 797c0e3efc9d}}
- name: the first active
  given:
    a0: 0x412
    memory: {0x412: 6d8f4af841de69a1 e8f9ae9efcbfb2ea d220}
    tiles:
      T#1:
        dtype: U32
        rows: |
          14 10 0
          4 8 6
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 0
          0 0 0
      M#1:
        dtype: U16
        rows: |
          26237 43972 57752
          25357 54685 52825
  expect: {memory: {0x420: 7d66}}
- name: the last active
  given:
    a0: 0x41e
    memory: {0x420: 375e68b2956d7547 bda1ba40ea7a83af}
    tiles:
      T#1:
        dtype: U32
        rows: |
          12 2 8
          4 10 14
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 0 0
          0 0 1
      M#1:
        dtype: U16
        rows: |
          53507 46944 27961
          20556 21472 38379
  expect: {memory: {0x42c: eb95}}
- name: across bytes of the predicate
  given:
    a0: 0x439
    memory: {0x439: 0a6fc98043786c48 95f790c2283cce7e 01bde741f975500b ca8cba456b}
    tiles:
      T#1:
        dtype: U32
        shape: [4, 16]
        rows: |
          20 12 21 9 17 14 4 0 13
          24 19 6 11 26 27 8 10 3
          23 7 18 22 1 15 5 16 2
      U#1:
        dtype: PRED
        shape: [3, 16]
        rows: |
          1 0 0 0 1 0 0 1 1
          1*4 0*5
          0 1 0 0 1 0 1 0 1
      M#1:
        dtype: U8
        rows: |
          150 114 136 8 234 220 77 141 85
          3 184 83 56 242 232 88 226 155
          173 244 182 229 50 10 95 252 48
  run: |
    BSTART.MSCATTER.MASK U8
    B.DIM zero, 9, ->LB0
    B.DIM zero, 3, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect: {memory: {0x439: 8d323080435f53f4 95f790382855ce7e 01eae7b89675500b 03}}
- name: a wider predicate whose padding is set
  given:
    a0: 0x426
    memory: {0x426: 3b34d6db6268096a 793604f534318742}
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 10 12
          6 8 2
      U#1:
        dtype: PRED
        shape: [2, 16]
        pad: 1
        rows: |
          1 1 0
          0 1 0
      M#1:
        dtype: U16
        rows: |
          28432 15227 38842
          23128 11335 20393
  expect: {memory: {0x426: 106fd6db6268096a 472c7b3b}}
