id: PTO-AVS-BLOCK-CMD-TILESTART-001
summary: "PROGRAM: tile starts"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
cases:
- name: BSTART.TEPL
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -2 -1.75 1.25 | -3 -0.5 -0.75}}
  run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.1354 0.1738 3.49 | 0.04977 0.6064 0.4724}}
- name: BSTART.MGATHER
  given: {a0: 0x41e, memory: {0x41c: a5a5e1ffa5a52f00 a5a50800feff2700 d0ffa5a5}, tiles: {T#1: U32 | 4 14 0 | 12 10 8}}
  run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | 47 -48 -31 | 39 -2 8}}
- name: BSTART.MSCATTER
  given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S16 | -37 53 -11 | -58 50 40, U#1: U32 | 10 0 12 | 2 8 14}}
  run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43e: 3500c6ffa5a5a5a5 3200dbfff5ff2800}}
- name: BSTART.MGATHER.MASK
  given: {a0: 0x406, memory: {0x404: a5a5f0ffa5a50d00 e4ffa5a53100d9ff 2300a5a5}, tiles: {T#1: U32 | 12 6 4 | 10 14 0, U#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
  run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 0 -28 0 | 49 35 -16}}
- name: BSTART.MSCATTER.MASK
  given:
    a0: 0x40a
    memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: S16 | 20 58 47 | 51 25 -29
      U#1: U32 | 8 2 10 | 4 0 12
      M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
  run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40c: 3a003300a5a51400 a5a5e3ff}}
- name: BSTART.MGATHER.CAS
  given:
    a0: 0x416
    memory: {0x414: a5a51200e1ff1c00 d7ff2200a5a5a5a5 1400a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 8 2 14 | 6 0 4
      U#1: S16 pe_mask=0001 | -32734 -31 -32748 | -41 18 28
      M#1: S16 pe_mask=0001 | -35 30 -21 | 40 -19 -29
  run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x416: edff1e00e3ff2800}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 34 -31 20 | -41 18 28}}
- name: BSTART.TMOV, form 1
  given: {tiles: {T#1: S16 | -42 -57 10 | 47 56 -31}}
  run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -42 -57 10 | 47 56 -31}}
- name: BSTART.TMOV, form 2
  given: {tiles: {T#1: S16 | -58 42 -30 | 2 -57 29}}
  run: BSTART.TMOV.L2S.INSERT S16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {tiles: {S37: S16 published=false | -58 42 -30 | 2 -57 29}}
- name: BSTART.TMOV, form 3
  given: {tiles: {T#1: S16 | -52 -33 48 | -58 -56 -59}}
  run: BSTART.TMOV.L2S.PUBLISH S16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {tiles: {S37: S16 | -52 -33 48 | -58 -56 -59}}
- name: BSTART.TMOV, form 4
  given: {tiles: {S37: S16 pad=5 | 19 -39 37 | -22 53 48}}
  run: BSTART.TMOV.S2L.BROADCAST S16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=5 | 19 -39 37 | -22 53 48}}
- name: BSTART.TMOV, form 5
  given: {tiles: {S37: S16 pad=5 | -31 32 41 | -24 -13 26}}
  run: BSTART.TMOV.S2L.EXTRACT S16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=5 | -31 32 41 | -24 -13 26}}
- name: BSTART.GMOV
  given: {a0: 2, tiles: {T#1: S16 | 8 41 27 | -16 -34 19}}
  run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 8 41 27 | -16 -34 19}}
- name: BSTART.TMATMUL
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 23 9 | 16 48, M#1: S16 shape=8x8 layout=CUBE_N8 | 2 5 57 | 29 35 13}}
  run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 307 430 1428 | 1424 1760 1536}}
- name: BSTART.TMATMUL.BIAS
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 25 30 | 9 46, M#1: S16 shape=8x8 layout=CUBE_N8 | 23 34 41 | 42 15 2, N#1: S32 | 4 5 22}}
  run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1839 1305 1107 | 2143 1001 483}}
- name: BSTART.TMATMUL.ACC
  given:
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 58 47 57 | 22 37 40
      M#1: S16 shape=16x4 layout=CUBE_M16 | 13 45 | 58 57
      N#1: S16 shape=8x8 layout=CUBE_N8 | 49 6 19 | 17 33 45
  run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1460 1610 2329 | 3833 2266 3707}}
- name: BSTART.TMATMULMX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 1.25 | -1.75 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 -0.75 -2 | -2.5 1.5 -3.5}}
  run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -4.375 0 -9.375 | -0.375 2.0625 1.75}}
- name: BSTART.TMATMULMX.BIAS
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -1.5 | -1.25 -2
      M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 1.75 1.25 | -2.5 -0.75 2
      N#1: FP32 | 3.5 1.25 0.75
  run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 6.5 3.25 -1.625 | 10.375 0.5625 -4.8125}}
- name: BSTART.TMATMULMX.ACC
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -1.75 2 | 1.25 -0.75 -3.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 -1.75 | -1.5 -0.5
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 -1.75 -0.75 | -2.5 3 -1.25
  run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -3.875 -0.875 6.8125 | 0.25 0.375 -1.75}}
- name: BSTART.TGEMV
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 12 44, M#1: S16 shape=8x8 layout=CUBE_N8 | 46 48 32 | 44 5 34}}
  run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 2488 796 1880}}
- name: BSTART.TGEMV.BIAS
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 21 24, M#1: S16 shape=8x8 layout=CUBE_N8 | 9 15 13 | 17 31 56, N#1: S32 | 48 59 53}}
  run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 645 1118 1670}}
- name: BSTART.TGEMV.ACC
  given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 15 59 52, M#1: S16 shape=16x4 layout=CUBE_M16 | 39 45, N#1: S16 shape=8x8 layout=CUBE_N8 | 45 27 46 | 3 13 8}}
  run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1905 1697 2206}}
- name: BSTART.TGEMVMX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 2 0.75 | -3 1.25 -0.5}}
  run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 2.75 -0.875 1.125}}
- name: BSTART.TGEMVMX.BIAS
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 1.25 -0.5 | -1.5 0.75 3.5, N#1: FP32 | 3 -1.25 3.5}}
  run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3 2.125 9.75}}
- name: BSTART.TGEMVMX.ACC
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -2.5 1.5 0.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 2
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 2 3 | 1.25 -1.75 -1.5
  run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -12.25 -9 -13}}
- name: BSTART.TLOAD
  given: {a0: 0x43a, a1: 8, memory: {0x438: a5a52b00f6ff2700 a5a50f003100ebff a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 43 -10 39 | 15 49 -21}}
- name: BSTART.TSTORE, form 1
  given: {a0: 0x406, a1: 8, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -18 27 48 | -45 9 20}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: eeff1b003000a5a5 d3ff09001400}}
- name: BSTART.TSTORE, form 2
  given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: S16 pad=5 | 2 5 -49 | -13 -20 -52}}
  run: BSTART.TSTORE.SPART S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x40a: 02000500cfffa5a5 f3ffecffccff}}
- name: BSTART.TPREFETCH
  given: {a0: 0x406, a1: 4}
  run: BSTART.TPREFETCH S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  expect: {}
