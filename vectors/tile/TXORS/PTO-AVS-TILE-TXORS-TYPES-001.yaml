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
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xc3eeb335fb087f7f 0x0b4c4ed62aefafcf 0x09d28d9ccc776ca8 0xf62d726333889357 0x09d28d9ccc776ca9 0x762d726333889357 0xf62d726333889356 0x09d28d9c33889357]}
  - name: S32 and any
    given:
      a0: 0xea96cfdbfafaca8
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xe7ef237e 0x5669846a 0 -1 1 0x7fffffff -2 65535]}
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
        U#1: {dtype: S32, shape: [4, 8], rows: [0x58408fd6 0xe9c628c2 0xbfafaca8 0x40505357 0xbfafaca9 0xc0505357 0x40505356 0xbfaf5357]}
  - name: S16 and any
    given:
      a0: 0xef8b043ada2df731
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-27725 871 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TXORS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [25730 -2986 -2255 2254 -2256 -30514 2255 -2098]}
  - name: S8 and any
    given:
      a0: 0x543dd704acab8cef
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-34 -109 0 -1 1 127 -2 15]}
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
        U#1: {dtype: S8, shape: [16, 8], rows: [49 124 -17 16 -18 -112 17 -32]}
- rule: TXORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 16
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [6 27]}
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
        U#1: {dtype: U64, shape: [8, 2], rows: [22 11]}
  - name: U32 is accepted
    given:
      a0: 11
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [49 19]}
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
        U#1: {dtype: U32, shape: [16, 2], rows: [58 24]}
  - name: U16 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [35 33]}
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
        U#1: {dtype: U16, shape: [32, 2], rows: [63 61]}
  - name: U8 is accepted
    given:
      a0: 55
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [19 38]}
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
        U#1: {dtype: U8, shape: [64, 2], rows: [36 17]}
- rule: TXORS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
    run: |
      BSTART.VEC TXORS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 is refused
    given:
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
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TXORS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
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
  - name: E1M2X2 is refused
    given:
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
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TXORS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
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
  - name: S4X2 is refused
    given:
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
