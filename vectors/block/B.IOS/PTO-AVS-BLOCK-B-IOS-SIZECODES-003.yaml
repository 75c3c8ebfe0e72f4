id: PTO-AVS-BLOCK-B-IOS-SIZECODES-003
summary: "B.IOS: sizes"
instruction: B.IOS
origin: avs fill, with the model's results
rule: Size code n gives 64 << n bytes
given: {a0: 0x458, a1: 16}
cases:
- name: 128B
  given: {a0: 0x438, memory: {0x430: a5a5a5a5a5a5a5a5 2000000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U64 shape=4x4 pe_mask=1000 | 32}}
- name: 256B
  given: {a0: 0x4b8, memory: {0x4b0: a5a5a5a5a5a5a5a5 2200000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<256B>; BSTOP
  expect: {tiles: {S37: U64 shape=8x4 pe_mask=1000 | 34}}
- name: 512B
  given: {a0: 0x488, memory: {0x480: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<512B>; BSTOP
  expect: {tiles: {S37: U64 shape=16x4 pe_mask=1000 | 9}}
- name: 1KB
  given: {memory: {0x450: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<1KB>; BSTOP
  expect: {tiles: {S37: U64 shape=32x4 pe_mask=1000 | 9}}
- name: 2KB
  given: {a0: 0x468, memory: {0x460: a5a5a5a5a5a5a5a5 3500000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<2KB>; BSTOP
  expect: {tiles: {S37: U64 shape=64x4 pe_mask=1000 | 53}}
- name: 4KB
  given: {a0: 0x468, memory: {0x460: a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<4KB>; BSTOP
  expect: {tiles: {S37: U64 shape=128x4 pe_mask=1000 | 29}}
- name: 8KB
  given: {a0: 0x428, memory: {0x420: a5a5a5a5a5a5a5a5 0500000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<8KB>; BSTOP
  expect: {tiles: {S37: U64 shape=256x4 pe_mask=1000 | 5}}
- name: 16KB
  given: {a0: 0x498, memory: {0x490: a5a5a5a5a5a5a5a5 3200000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<16KB>; BSTOP
  expect: {tiles: {S37: U64 shape=512x4 pe_mask=1000 | 50}}
- name: 32KB
  tags: [tile-capacity]
  given: {a0: 0x4c8, memory: {0x4c0: a5a5a5a5a5a5a5a5 2f00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<32KB>; BSTOP
  expect: {tiles: {S37: U64 shape=1024x4 pe_mask=1000 | 47}}
- name: 64KB
  tags: [tile-capacity]
  given: {memory: {0x450: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<64KB>; BSTOP
  expect: {tiles: {S37: U64 shape=2048x4 pe_mask=1000 | 25}}
- name: 128KB
  tags: [tile-capacity]
  given: {a0: 0x408, memory: {0x400: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<128KB>; BSTOP
  expect: {tiles: {S37: U64 shape=4096x4 pe_mask=1000 | 9}}
- name: 256KB
  tags: [tile-capacity]
  given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOS mask=1000, ->S37<256KB>; BSTOP
  expect: {tiles: {S37: U64 shape=8192x4 pe_mask=1000 | 27}}
