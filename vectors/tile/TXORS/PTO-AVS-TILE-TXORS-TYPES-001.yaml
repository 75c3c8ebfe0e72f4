id: PTO-AVS-TILE-TXORS-TYPES-001
summary: "TXORS: the types that it takes"
instruction: TXORS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: S64 and any
    given:
      a0: 0x9d28d9ccc776ca8
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xca3c3ea9377f13d7 0x029ec34ae698c367 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
    run: |
      BSTART.VEC TXORS, S64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xc3eeb335fb087f7f 0x0b4c4ed62aefafcf 0x09d28d9ccc776ca8 0xf62d726333889357 0x09d28d9ccc776ca9 0x762d726333889357 0xf62d726333889356 0x09d28d9c33889357], pad: 0x7fffffffffffffff}
  - name: S32 and any
    given:
      a0: 0x367c99f0ea96cfd
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xf731a4a9 0x93b3b241 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TXORS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0xf998c854 0x9d1adebc 0x0ea96cfd 0xf1569302 0x0ea96cfc 0x71569302 0xf1569303 0x0ea99302]}
  - name: S16 and any
    given:
      a0: 0x4ac9320790cef8b
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-4345 -8702 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TXORS, S16
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [140 12681 -4213 4212 -4214 -28556 4213 -4236], pad: 32767}
  - name: S8 and any
    given:
      a0: 0xfef52da2d3258413
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [103 -93 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TXORS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [116 -80 19 -20 18 108 -19 28]}
- rule: TXORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 5
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [16 9]}
    run: |
      BSTART.VEC TXORS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [21 12]}
  - name: U32 is accepted
    given:
      a0: 54
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [8 35]}
    run: |
      BSTART.VEC TXORS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [62 21]}
  - name: U16 is accepted
    given:
      a0: 33
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [56 19]}
    run: |
      BSTART.VEC TXORS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [25 50]}
  - name: U8 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [15 7]}
    run: |
      BSTART.VEC TXORS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [19 27]}
- rule: TXORS takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP16 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.VEC TXORS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      a0: 0x1000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.VEC TXORS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TXORS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TXORS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TXORS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TXORS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TXORS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TXORS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
