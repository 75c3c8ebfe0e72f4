id: AVS-PROGRAM-SELECT-001
summary: "PROGRAM: smaller of two"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each bundle sees the tiles that the ones before it made, and a fault undoes only its own
given: {a0: 0x400, a1: 8, a2: 0x440, a3: 0x480}
cases:
- name: S32
  given: {a1: 16, memory: {0x400: f1ffffff17000000 100000003a000000 dcffffff15000000 08000000e7ffffff, 0x440: 20000000d0ffffff fbffffff0f000000 0e00000002000000 03000000f4ffffff}}
  run: |
    BSTART.TLOAD S32; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD S32; C.B.DIMI 4, 2, 4; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TCMP, S32; B.DATR Zero, LT; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSEL, S32; C.B.DIMI 4, 2, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TSTORE S32; C.B.DIMI 4, 2, 4; B.IOR a3, a1; B.IOT N#1, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x480: f1ffffffd0ffffff fbffffff0f000000 dcffffff02000000 03000000e7ffffff}
    tiles:
      T#1: S32 | -15 23 16 58 | -36 21 8 -25
      U#1: S32 | 32 -48 -5 15 | 14 2 3 -12
      M#1: PRED shape=8x4 pad=0 | 1 0 0 0 | 1 0 0 1
      N#1: S32 | -15 -48 -5 15 | -36 2 3 -25
- name: FP16, without stops
  given: {memory: {0x401: 4300bd0041003f00 4200c0003800ba, 0x441: 3a00c3004200c100 3e00bf00c00038}}
  run: |
    BSTART.TLOAD FP16; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>
    BSTART.TLOAD FP16; C.B.DIMI 4, 2, 4; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>
    BSTART.VEC TCMP, FP16; B.DATR Zero, LT; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTART.VEC TSEL, FP16; C.B.DIMI 4, 2, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>
    BSTART.TSTORE FP16; C.B.DIMI 4, 2, 4; B.IOR a3, a1; B.IOT N#1, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x481: 3a00c3004100c100 3e00c000c000ba}
    tiles:
      T#1: FP16 | 3.5 -1.25 2.5 1.75 | 3 -2 0.5 -0.75
      U#1: FP16 | 0.75 -3.5 3 -2.5 | 1.5 -1.75 -2 0.5
      M#1: PRED shape=16x4 pad=0 | 0 0 1 0 | 0 1 0 1
      N#1: FP16 | 0.75 -3.5 2.5 -2.5 | 1.5 -2 -2 -0.75
- name: the wrong type
  breaks: source-type
  given: {memory: {0x400: c7ffd2fffcffccff 020029003800d6ff, 0x440: deff1e00cefff2ff 250027002000d3ff}}
  run: |
    BSTART.TLOAD S16; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.TLOAD S16; C.B.DIMI 4, 2, 4; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TSEL, U16; C.B.DIMI 4, 2, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.TSTORE S16; C.B.DIMI 4, 2, 4; B.IOR a3, a1; B.IOT N#1, mask=1111, <last>; C.BSTOP
  expect:
    fault: TileLegality
    retired: 27
    tiles:
      T#1: S16 | -57 -46 -4 -52 | 2 41 56 -42
      U#1: S16 | -34 30 -50 -14 | 37 39 32 -45
      M#1: PRED shape=16x4 pad=0 | 1 1 0 1 | 1 0 0 0
