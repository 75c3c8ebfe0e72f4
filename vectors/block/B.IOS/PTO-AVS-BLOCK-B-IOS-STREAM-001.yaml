id: PTO-AVS-BLOCK-B-IOS-STREAM-001
summary: "B.IOS: stream"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A bundle records up to four registers anywhere in its header, and the next starts with none
given: {a0: 0x44c, a1: 12, tiles: {S37: U32 shape=4x8 pad=5 | 27 29 | 16 6 | 56 24 | 8 33}}
expect: {fault: TileLegality}
cases:
- name: last in the header
  given: {memory: {0x448: (a5)*52}}
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x44c: 1b0000001d000000 a5a5a5a510000000 06000000a5a5a5a5 3800000018000000 a5a5a5a508000000 21000000}}
- name: first in the header
  given: {memory: {0x448: (a5)*52}}
  run: BSTART.TSTORE U32; B.IOS S37, mask=1111; C.B.DIMI 2, 4, 8; B.IOR a0, a1; BSTOP
  expect: {memory: {0x44c: 1b0000001d000000 a5a5a5a510000000 06000000a5a5a5a5 3800000018000000 a5a5a5a508000000 21000000}}
- name: 1 more
  breaks: one-shared-tile
  given: {memory: {0x448: (a5)*52}}
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS S165, mask=1111; BSTOP
- name: 2 more
  breaks: one-shared-tile
  given: {memory: {0x448: (a5)*52}}
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS S165, mask=1111; B.IOS S101, mask=1111; BSTOP
- name: 3 more
  breaks: one-shared-tile
  given: {memory: {0x448: (a5)*52}}
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS S165, mask=1111; B.IOS S101, mask=1111; B.IOS S38, mask=1111; BSTOP
- name: the same register in the next bundle
  given: {a0: 0x404, memory: {0x400: a5a5a5a51d000000 26000000a5a5a5a5 180000001f000000 a5a5a5a51e000000 3b000000a5a5a5a5 280000000e000000 a5a5a5a5}, tiles: {S37: none}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
    addi zero, 0x800, ->a2
    BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a2, a1; B.IOS S37, mask=1000; BSTOP
  expect: {a2: 0x800, memory: {0x800: 1d00000026}, tiles: {S37: U32 shape=4x8 pe_mask=1100 | 29 38 | 24 31 | _ _ | _ _}}
