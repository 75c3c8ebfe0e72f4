id: PTO-AVS-TILE-TLSU-DECODE-BOUND-004
summary: "PROGRAM: operations"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each tile operation runs on a small tile
cases:
- name: TLSU MGATHER
  given: {a0: 0x41e, memory: {0x41c: a5a5fcfff7ffe2ff eaff0d00a5a5a5a5 e3ffa5a5}, tiles: {T#1: U32 | 14 8 0 | 6 2 4}}
  run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | -29 13 -4 | -22 -9 -30}}
- name: TLSU MSCATTER
  given: {a0: 0x43e, memory: {0x43e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 29 -45 -22 | -3 -42 36, U#1: U32 | 14 2 10 | 6 12 4}}
  run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x440: d3ff2400fdffa5a5 eaffd6ff1d00}}
- name: TLSU MGATHER_MASK
  given: {a0: 0x40a, memory: {0x40a: a5a5150016000200 20000400a5a5d8ff a5a5}, tiles: {T#1: U32 | 8 10 4 | 14 6 2, U#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
  run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 32 4 0 | -40 0 21}}
- name: TLSU MSCATTER_MASK
  given:
    a0: 0x432
    memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: S16 | -59 16 8 | -14 -52 -21
      U#1: U32 | 0 4 2 | 8 10 12
      M#1: PRED shape=2x4 | 0 1 0 | 1 1 1
  run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: 1000a5a5f2ffccff ebff}}
- name: TLSU MGATHER_CAS
  given:
    a0: 0x43e
    memory: {0x43c: a5a52f00a5a5c5ff 0800d4ff0200ebff a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 12 4 0 | 6 8 10
      U#1: S16 pe_mask=0001 | -21 -59 47 | -32760 32724 2
      M#1: S16 pe_mask=0001 | 20 58 -48 | -9 43 -3
  run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x43e: d0ffa5a53a000800 d4fffdff1400}, tiles: {N#1: S16 pe_mask=0001 pad=0 | -21 -59 47 | 8 -44 2}}
- name: TLSU TMOV
  given: {tiles: {T#1: S16 | 20 55 12 | 10 -8 -18}}
  run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 20 55 12 | 10 -8 -18}}
- name: TLSU GMOV
  given: {a0: 1, tiles: {T#1: S16 | -49 -38 24 | 21 42 -57}}
  run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -49 -38 24 | 21 42 -57}}
- name: TLSU TLOAD
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a50600feff3500 a5a53400e7ffdcff a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 6 -2 53 | 52 -25 -36}}
- name: TLSU TSTORE
  given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -20 10 -23 | 41 -49 48}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: ecff0a00e9ffa5a5 2900cfff3000}}
- name: TLSU TPREFETCH
  given: {a0: 0x406, a1: 4}
  run: BSTART.TPREFETCH S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  expect: {}
