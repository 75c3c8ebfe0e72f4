id: PTO-AVS-BLOCK-CMD-HEADER-001
summary: "PROGRAM: header commands"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
cases:
- name: B.IOT, form 1
  given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 0 1, U#1: S16 | 53 -56 -37 | 36 59 -40, N#1: S16 | -49 -39 -31 | 45 13 -57}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -49 -39 -37 | 36 13 -40}}
- name: B.IOT, form 2
  given: {tiles: {T#1: S16 | -15 25 -59 | 10 5 49, U#1: S16 | -38 -22 -30 | -23 -47 -16}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 23 47 -29 | 33 52 65}}
- name: B.IOT, form 3
  given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 40 -47 -22 | -36 -31 37}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41a: 2800d1ffeaffa5a5 dcffe1ff2500}}
- name: B.IOT, form 4
  given: {tiles: {T#1: S16 | -4 -10 -9 | -27 -11 -13}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 3 9 8 | 26 10 12}}
- name: B.IOT, form 5
  given: {a0: 0xa01ad49f8ea90010}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 16 16 16 | 16 16 16}}
- name: B.IOS
  given: {a0: 0x436, a1: 8, memory: {0x434: a5a5f9ffe1ffcfff a5a50f000e000c00 a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: S16 | -7 -31 -49 | 15 14 12}}
- name: B.IOR
  given: {sp: 1, a1: 49}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a1, sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 49 48 47}}
- name: B.CATR
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR far, dr; lsrget 2, ->s2; BSTOP
  expect: {s2: 0x1805}
- name: B.DATR
  given: {tiles: {T#1: S32 shape=32x4 | 32 16 55 | 30 59 -2}}
  run: BSTART.VEC TCVT, S32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=0 | 32 16 55 | 30 59 -2}}
- name: B.DIM, form 1
  given: {a0: 0x9afd}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x6505, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: B.DIM, form 2
  given: {a0: 0xe816}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x17ee, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
- name: B.DIM, form 3
  given: {a0: 0x2515}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0xdaed, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: C.B.DIMI
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 128, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=1x128 | 0}}
- name: B.HINT, form 1
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT BR.likely, TEMP.none, 0x2d1; lsrget 2, ->s2; BSTOP
  expect: {s2: 5}
- name: B.HINT, form 2
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.begin; lsrget 2, ->s2; BSTOP
  expect:
  - {s2: 0x80}
  - {}
- name: B.FPATR
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 2, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2}}
