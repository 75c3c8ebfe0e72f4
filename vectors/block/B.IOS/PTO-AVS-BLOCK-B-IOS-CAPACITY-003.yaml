id: PTO-AVS-BLOCK-B-IOS-CAPACITY-003
summary: "B.IOS: capacity"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A Shared tile takes its size once in each PE of its first mask, from the store of local tiles
tags: [tile-capacity]
run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: just enough for 128 KiB in two PEs
  given: {a0: 0x408, a1: 16, memory: {0x400: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5}}
  run: &run1 BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1100, ->S37<128KB>; BSTOP
  expect: {tiles: {S37: U64 shape=4096x4 pe_mask=1100 | 25}}
- name: too little for 128 KiB in two PEs
  breaks: core-has-shared-capacity
  given: {a0: 0x408, a1: 16, tile_capacity: 262016, memory: {0x400: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5}}
  run: *run1
- name: just enough for beside a local tile
  given: {a0: 0x4b8, a1: 16, tile_capacity: 1024, memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 shape=16x8 | 1}}
  expect: {tiles: {S37: U64 shape=4x4 | 2}}
- name: too little for beside a local tile
  breaks: core-has-shared-capacity
  given: {a0: 0x4b8, a1: 16, tile_capacity: 896, memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 shape=16x8 | 1}}
- name: just enough for beside a Shared tile
  given:
    a0: 0x4b8
    a1: 16
    tile_capacity: 768
    memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
    tiles:
      S1: U8 shape=16x8 pe_mask=1100 published=false | 1
  expect: {tiles: {S37: U64 shape=4x4 | 2}}
- name: too little for beside a Shared tile
  breaks: core-has-shared-capacity
  given:
    a0: 0x4b8
    a1: 16
    tile_capacity: 640
    memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
    tiles:
      S1: U8 shape=16x8 pe_mask=1100 published=false | 1
- name: just enough for an INSERT
  given: {tile_capacity: 1024, tiles: {T#1: U32 shape=4x8 | 47 58 | 8 17 | 5 34 | 10 57}}
  run: &run2 BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 published=false | 47 58 | 8 17 | 5 34 | 10 57}}
- name: too little for an INSERT
  breaks: core-has-shared-capacity
  given: {tile_capacity: 896, tiles: {T#1: U32 shape=4x8 | 47 58 | 8 17 | 5 34 | 10 57}}
  run: *run2
- name: just enough for an EXTRACT
  given: {tile_capacity: 1024, tiles: {S37: &tile3 U32 shape=4x8 pad=5 | 26 59 | 30 44 | 58 43 | 4 25}}
  run: &run4 BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: *tile3}}
- name: too little for an EXTRACT
  breaks: core-has-capacity
  given: {tile_capacity: 896, tiles: {S37: *tile3}}
  run: *run4
  expect: {fault: TileAllocation}
- name: just enough for a local tile beside a Shared one
  given:
    a0: 0x4b8
    a1: 16
    tile_capacity: 768
    memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
    tiles:
      S1: U8 shape=16x8 pe_mask=1100 published=false | 1
  run: &run5 BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U64 shape=4x4 | 2}}
- name: too little for a local tile beside a Shared one
  breaks: core-has-capacity
  given:
    a0: 0x4b8
    a1: 16
    tile_capacity: 640
    memory: {0x4b0: a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
    tiles:
      S1: U8 shape=16x8 pe_mask=1100 published=false | 1
  run: *run5
  expect: {fault: TileAllocation}
- name: 128KB for 1110
  breaks: core-has-shared-capacity
  given: {a0: 0x4d8, a1: 16, memory: {0x4d0: a5a5a5a5a5a5a5a5 3800000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1110, ->S37<128KB>; BSTOP
- name: 256KB for 1100
  breaks: core-has-shared-capacity
  given: {a0: 0x488, a1: 16, memory: {0x480: a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1100, ->S37<256KB>; BSTOP
- name: a second write to a full store
  given:
    a0: 0x42c
    a1: 12
    tile_capacity: 512
    memory: {0x428: a5a5a5a514000000 10000000a5a5a5a5 070000002a000000 a5a5a5a526000000 1b000000a5a5a5a5 3900000016000000 a5a5a5a5}
    tiles:
      S37: U32 shape=4x8 pad=5 | 54 14 | 59 11 | 47 9 | 48 28
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 pad=5 | 20 16 | 7 42 | 38 27 | 57 22}}
