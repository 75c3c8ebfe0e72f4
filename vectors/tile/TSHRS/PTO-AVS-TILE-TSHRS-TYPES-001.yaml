id: PTO-AVS-TILE-TSHRS-TYPES-001
summary: "TSHRS: the types that it takes"
instruction: TSHRS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
  cases:
  - name: U64 and W+3
    given:
      a0: 67
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0xac7f8b381701db59 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0x0a5525575fae813f]}
    run: |
      BSTART.VEC TSHRS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0x158ff16702e03b6b 0x1000000000000001 0x1fffffffffffffff 0x0fffffffffffffff 0 0x1000000000000000 0x0fffffffffffffff 0x014aa4aaebf5d027]}
  - name: U32 and W+3
    given:
      a0: 0x5f55f7200000023
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x924edc39 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x7fffffff 0xc30b7525]}
    run: |
      BSTART.VEC TSHRS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x1249db87 0x10000001 0x1fffffff 0x0fffffff 0 0x10000000 0x0fffffff 0x18616ea4]}
  - name: U16 and W+3
    given:
      a0: 0xa4a25a5511b60013
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [7021 32777 65535 32767 1 32768 32767 57714]}
    run: |
      BSTART.VEC TSHRS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [877 4097 8191 4095 0 4096 4095 7214]}
  - name: U8 and W+3
    given:
      a0: 0xb96e8e600cdd360b
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [209 137 255 127 1 128 127 121]}
    run: |
      BSTART.VEC TSHRS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [26 17 31 15 0 16 15 15]}
- rule: TSHRS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: -18
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [9 5]}
    run: |
      BSTART.VEC TSHRS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [8, 2], rows: [0 0]}
  - name: S32 is accepted
    given:
      a0: 48
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [33 -18]}
    run: |
      BSTART.VEC TSHRS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], rows: [0 -1]}
  - name: S16 is accepted
    given:
      a0: 0xfff9
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-28 37]}
    run: |
      BSTART.VEC TSHRS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], rows: [-1 0]}
  - name: S8 is accepted
    given:
      a0: 0xd0
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-25 -45]}
    run: |
      BSTART.VEC TSHRS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [64, 2], rows: [-25 -45]}
- rule: TSHRS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
    run: |
      BSTART.VEC TSHRS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [9e-41]}
    run: |
      BSTART.VEC TSHRS, BF16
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
      BSTART.VEC TSHRS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TSHRS, HiF8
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
      BSTART.VEC TSHRS, HiF4X2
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
      BSTART.VEC TSHRS, E1M2X2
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
      BSTART.VEC TSHRS, S4X2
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
      BSTART.VEC TSHRS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
