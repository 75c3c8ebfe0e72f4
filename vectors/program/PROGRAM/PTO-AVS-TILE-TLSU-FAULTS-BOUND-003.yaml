id: PTO-AVS-TILE-TLSU-FAULTS-BOUND-003
summary: "PROGRAM: TLOAD faults, TSTORE faults"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Every valid element, and no other, is checked before any is transferred
breaks: access-aligned
given: {a0: 0x402, a1: 6}
expect: {fault: DataAlignment, address: 0x402}
cases:
- name: TLOAD, local, the first row misaligned
  given: {memory: {0x3fe: a5a5a5a5ec37aadf a5a54cd07264a5a5 a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, local, the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a582dea5a5e2fc a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: TLOAD, Shared, U64 off by 1
  given: {a0: 0x401, a1: 16, memory: {0x3f9: a5a5a5a5a5a5a5a5 d5592cf9329ba75c a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: TLOAD, CUBE, the last row misaligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a52b4ea5a5a50a 4ba5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: TSTORE, local, the first row misaligned
  given: {memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U32 | 0xdfaa37ec | 0x6472d04c}}
  run: BSTART.TSTORE U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, local, the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 31159 | 64738 | 56962}}
  run: BSTART.TSTORE U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: TSTORE, Shared, FP32 off by 2
  given: {a1: 8, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: FP32 pad=7e-45 | snan}}
  run: BSTART.TSTORE FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: TSTORE, CUBE, the middle row misaligned
  given: {a0: 0x400, memory: {0x3fc: (a5)*24}, tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 0x049f5c68 | 0xa0e0d2d5 | 0x66bee5c5}}
  run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
