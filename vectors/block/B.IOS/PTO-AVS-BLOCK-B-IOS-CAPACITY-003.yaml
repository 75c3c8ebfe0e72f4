id: PTO-AVS-BLOCK-B-IOS-CAPACITY-003
summary: Shared tiles count towards the core's tile capacity
instruction: B.IOS
origin: avs fill, with the model's results
rule: A Shared tile takes its capacity once in each PE of its first mask, from the store that local tiles use
tags: [tile-capacity]
run: |
  BSTART.TLOAD U64
  B.DIM zero, 1, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOS mask=1111, ->S37<128B>
  B.IOR a0, a1
  BSTOP
cases:
- name: 128 KiB in two PEs
  given: {a0: 0x538, a1: 24, memory: {0x538: ca51c8ed4b99055e 07f312f0dbf3ab89}}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=1100, ->S37<128KB>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      S37: {dtype: U64, shape: [4096, 4], pe_mask: 1100, rows: [0x5e05994bedc851ca], initialized: 1100, published: true}
- name: just enough beside a local tile
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 1024
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      T#1: {dtype: U8, rows: [232]}
  expect:
    tiles:
      S37: {dtype: U64, shape: [4, 4], rows: [0xd03e718e28bac671], initialized: 1111, published: true}
- name: just enough beside a Shared tile
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 768
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      S1: {dtype: U8, pe_mask: 1100, rows: [232], initialized: 1100, published: true}
  expect:
    tiles:
      S37: {dtype: U64, shape: [4, 4], rows: [0xd03e718e28bac671], initialized: 1111, published: true}
- name: a second write to a full store
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 512
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      S37: {dtype: U64, shape: [4, 4], rows: [0x2ede9a6e102eaa90], initialized: 1111, published: true}
  expect:
    tiles:
      S37: {dtype: U64, shape: [4, 4], rows: [0xd03e718e28bac671], initialized: 1111, published: true}
- name: a local tile that just fits
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 768
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      S1: {dtype: U8, pe_mask: 1100, rows: [232], initialized: 1100, published: true}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U64, shape: [4, 4], rows: [0xd03e718e28bac671]}
- name: 128 KiB in three PEs
  breaks: core-has-shared-capacity
  given: {a0: 0x538, a1: 24, memory: {0x538: ca51c8ed4b99055e 07f312f0dbf3ab89}}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=1110, ->S37<128KB>
    B.IOR a0, a1
    BSTOP
  expect: {fault: TileLegality}
- name: 256 KiB in two PEs
  breaks: core-has-shared-capacity
  given: {a0: 0x4c8, a1: 24, memory: {0x4c8: 44dca67f9d9703e3 2f3612bcc9f88cad}}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=1100, ->S37<256KB>
    B.IOR a0, a1
    BSTOP
  expect: {fault: TileLegality}
- name: too little beside a local tile
  breaks: core-has-shared-capacity
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 896
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      T#1: {dtype: U8, rows: [232]}
  expect: {fault: TileLegality}
- name: too little beside a Shared tile
  breaks: core-has-shared-capacity
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 640
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      S1: {dtype: U8, pe_mask: 1100, rows: [232], initialized: 1100, published: true}
  expect: {fault: TileLegality}
- name: too little for an INSERT
  breaks: core-has-shared-capacity
  given:
    tile_capacity: 896
    tiles:
      T#1:
        dtype: U16
        rows: |
          63496 173 39190
          1416 39830 54434
  run: |
    BSTART.TMOV.L2S.INSERT U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS mask=1111, ->S37<128B>
    B.IOT T#1, mask=1111, <last>
    BSTOP
  expect: {fault: TileLegality}
- name: a local tile that does not fit
  breaks: core-has-capacity
  given:
    a0: 0x5b8
    a1: 24
    tile_capacity: 640
    memory: {0x5b8: 71c6ba288e713ed0 c020609daa2e449c}
    tiles:
      S1: {dtype: U8, pe_mask: 1100, rows: [232], initialized: 1100, published: true}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect: {fault: TileAllocation}
- name: too little for an EXTRACT
  breaks: core-has-capacity
  given:
    tile_capacity: 896
    tiles:
      S37:
        dtype: U16
        pad: 5
        initialized: 1111
        published: true
        rows: |
          30599 48665 9443
          53495 12633 43913
  run: |
    BSTART.TMOV.S2L.EXTRACT U16
    B.DIM zero, 3, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOS S37, mask=1111
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileAllocation}
