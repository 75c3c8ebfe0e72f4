id: PTO-AVS-BLOCK-B-IOT-PEMODE-004
summary: "B.IOT: masks"
instruction: B.IOT
origin: avs fill, with the model's results
rule: PEMode names one of eight masks, which a bundle's bindings share and its destination gets
expect: {fault: TileLegality}
cases:
- name: TEXPANDS for 0000
  given: {a0: 0x23587706bfedffc9}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  expect: {}
- name: TEXPANDS for 1000
  given: {a0: 0xa155ff2db6170007}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=1000 | 7 7 7 | 7 7 7}}
- name: TEXPANDS for 0100
  given: {a0: 0x6de46b4c0c01ffce}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=0100 | -50 -50 -50 | -50 -50 -50}}
- name: TEXPANDS for 0010
  given: {a0: 0x2f8891a889bffea}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=0010 | -22 -22 -22 | -22 -22 -22}}
- name: TEXPANDS for 0001
  given: {a0: 0xabcb5e27d5750024}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=0001 | 36 36 36 | 36 36 36}}
- name: TEXPANDS for 1100
  given: {a0: 0x91d0ea4cfb130027}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=1100 | 39 39 39 | 39 39 39}}
- name: TEXPANDS for 1110
  given: {a0: 0xf2429235ac05000f}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=1110 | 15 15 15 | 15 15 15}}
- name: TEXPANDS for 1111
  given: {a0: 0xd4c2fb6501c90015}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 21 21 21 | 21 21 21}}
- name: TSTORE for 0000
  given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 41 44 42 | 29 45 -4}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
  expect: {}
- name: TSTORE for 1000
  given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=1000 | -50 -33 23 | 55 15 -48}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
  expect: {memory: {0x43e: ceffdfff1700a5a5 37000f00d0ff}}
- name: TSTORE for 0100
  given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=0100 | -57 -18 -8 | 15 -6 -23}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
  expect: {memory: {0x432: c7ffeefff8ffa5a5 0f00faffe9ff}}
- name: TSTORE for 0010
  given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=0010 | -44 -49 -42 | -53 36 10}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
  expect: {memory: {0x40a: d4ffcfffd6ffa5a5 cbff24000a00}}
- name: TSTORE for 0001
  given: {a0: 0x406, a1: 8, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=0001 | 44 42 40 | 20 41 -56}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
  expect: {memory: {0x406: 2c002a002800a5a5 14002900c8ff}}
- name: TSTORE for 1100
  given: {a0: 0x406, a1: 8, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=1100 | -34 -16 47 | 29 -17 6}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
  expect: {memory: {0x406: defff0ff2f00a5a5 1d00efff0600}}
- name: TSTORE for 1110
  given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 pe_mask=1110 | 49 -4 27 | 52 3 -45}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
  expect: {memory: {0x43a: 3100fcff1b00a5a5 34000300d3ff}}
- name: TSTORE for 1111
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 35 23 24 | 27 22 10}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42a: 230017001800a5a5 1b0016000a00}}
- name: TNOT for 0000
  given: {tiles: {T#1: S16 | 45 -53 -7 | -29 20 -58}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  expect: {}
- name: TNOT for 1000
  given: {tiles: {T#1: S16 pe_mask=1000 | 49 -46 -26 | -13 24 -43}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=1000 | -50 45 25 | 12 -25 42}}
- name: TNOT for 0100
  given: {tiles: {T#1: S16 pe_mask=0100 | -44 42 37 | -55 4 29}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0100 | 43 -43 -38 | 54 -5 -30}}
- name: TNOT for 0010
  given: {tiles: {T#1: S16 pe_mask=0010 | 18 -32 35 | -16 43 -40}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0010 | -19 31 -36 | 15 -44 39}}
- name: TNOT for 0001
  given: {tiles: {T#1: S16 pe_mask=0001 | -32 -31 -49 | -56 -16 -38}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0001 | 31 30 48 | 55 15 37}}
- name: TNOT for 1100
  given: {tiles: {T#1: S16 pe_mask=1100 | 19 -52 -48 | 11 -32 -28}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=1100 | -20 51 47 | -12 31 27}}
- name: TNOT for 1110
  given: {tiles: {T#1: S16 pe_mask=1110 | 19 -34 -3 | -38 8 46}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=1110 | -20 33 2 | 37 -9 -47}}
- name: TNOT for 1111
  given: {tiles: {T#1: S16 | -27 59 -10 | 17 -18 9}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 26 -60 9 | -18 17 -10}}
- name: TSUB for 0000
  given: {tiles: {T#1: S16 | -8 -15 52 | 23 -57 56, U#1: S16 | 6 -23 51 | 46 -7 22}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  expect: {}
- name: TSUB for 1000
  given: {tiles: {T#1: S16 pe_mask=1000 | -10 53 20 | 6 -43 -18, U#1: S16 pe_mask=1000 | -22 -55 -58 | 7 5 -47}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=1000 | 12 108 78 | -1 -48 29}}
- name: TSUB for 0100
  given: {tiles: {T#1: S16 pe_mask=0100 | 5 -36 55 | 34 27 -54, U#1: S16 pe_mask=0100 | 29 -8 -43 | 50 36 -48}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=0100 | -24 -28 98 | -16 -9 -6}}
- name: TSUB for 0010
  given: {tiles: {T#1: S16 pe_mask=0010 | 14 -46 -44 | 27 -49 56, U#1: S16 pe_mask=0010 | -3 -5 25 | -32 26 50}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=0010 | 17 -41 -69 | 59 -75 6}}
- name: TSUB for 0001
  given: {tiles: {T#1: S16 pe_mask=0001 | -45 54 -44 | -43 19 -51, U#1: S16 pe_mask=0001 | 11 -39 12 | -41 14 16}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=0001 | -56 93 -56 | -2 5 -67}}
- name: TSUB for 1100
  given: {tiles: {T#1: S16 pe_mask=1100 | 47 -32 -38 | -23 17 35, U#1: S16 pe_mask=1100 | -17 48 55 | 15 -46 -18}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=1100 | 64 -80 -93 | -38 63 53}}
- name: TSUB for 1110
  given: {tiles: {T#1: S16 pe_mask=1110 | -33 2 -57 | -31 -17 53, U#1: S16 pe_mask=1110 | 33 4 14 | 17 -7 -42}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=1110 | -66 -2 -71 | -48 -10 95}}
- name: TSUB for 1111
  given: {tiles: {T#1: S16 | 53 -57 20 | 17 -47 -22, U#1: S16 | 2 -38 52 | -24 -36 55}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 51 -19 -32 | 41 -11 -77}}
- name: TSEL for 0000
  given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | 42 16 32 | -27 58 29, M#1: S16 | 30 17 -26 | -21 53 29}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  expect: {}
- name: TSEL for 1000
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=1000 | 0 0 0 | 1 1 1, U#1: S16 pe_mask=1000 | -30 -2 -37 | 16 -31 49, M#1: S16 pe_mask=1000 | 26 24 -49 | 34 -59 19}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=1000 | 26 24 -49 | 16 -31 49}}
- name: TSEL for 0100
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=0100 | 1 1 0 | 0 0 1, U#1: S16 pe_mask=0100 | -46 -3 25 | -30 -43 -36, M#1: S16 pe_mask=0100 | 3 12 -13 | -38 36 58}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=0100 | -46 -3 -13 | -38 36 -36}}
- name: TSEL for 0010
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=0010 | 1 0 1 | 1 0 0, U#1: S16 pe_mask=0010 | -50 -15 -59 | -3 -51 -37, M#1: S16 pe_mask=0010 | -51 59 54 | 31 46 -32}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=0010 | -50 59 -59 | -3 46 -32}}
- name: TSEL for 0001
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=0001 | 0 1 0 | 0 1 1, U#1: S16 pe_mask=0001 | -43 57 -8 | -53 -6 -48, M#1: S16 pe_mask=0001 | 18 23 -7 | 19 30 -46}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=0001 | 18 57 -7 | 19 -6 -48}}
- name: TSEL for 1100
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=1100 | 0 0 0 | 1 1 1, U#1: S16 pe_mask=1100 | -56 16 45 | 13 -32 -47, M#1: S16 pe_mask=1100 | -8 36 48 | -29 -59 -47}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=1100 | -8 36 48 | 13 -32 -47}}
- name: TSEL for 1110
  given: {tiles: {T#1: PRED shape=16x4 pe_mask=1110 | 0 1 1 | 0 0 1, U#1: S16 pe_mask=1110 | 9 18 -45 | 20 -41 -36, M#1: S16 pe_mask=1110 | -27 -14 -23 | 48 -44 -35}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pe_mask=1110 | -27 18 -45 | 48 -44 -36}}
- name: TSEL for 1111
  given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 0 1 1, U#1: S16 | -35 48 -37 | -6 4 -50, M#1: S16 | -7 -48 -8 | 51 -5 40}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -35 -48 -8 | 51 4 -50}}
- name: 1000, then 0100
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=0100
- name: 0100, then 0010
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0010
- name: 0010, then 0001
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0001
- name: 0001, then 1100
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=1100
- name: 1100, then 1110
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1110
- name: 1110, then 1111
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1111
- name: 1111, then 1000
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1000
- name: 1110, then B.IOT mask=1111, <last>, ->N<128B>
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT mask=1111, <last>, ->N<128B>
- name: 1110, then B.IOT T#1, mask=1111, <last>, ->N<128B>
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, mask=1111, <last>, ->N<128B>
- name: 1110, then B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
- name: 1110, then B.IOT T#1, mask=1111
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, mask=1111
- name: 1110, then B.IOT T#1, U#1, mask=1111
  breaks: iot-masks-agree
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, U#1, mask=1111
