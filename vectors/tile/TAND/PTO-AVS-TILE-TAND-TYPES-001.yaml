id: PTO-AVS-TILE-TAND-TYPES-001
summary: "TAND: the types that it takes"
instruction: TAND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [-2 0x7fffffffffffffff 0xf011d19cfac248ba 1, 0x7fffffffffffffff 3 0x8000000000000000 0, 0x00000000ffffffff -1 0x00000000ffffffff 0x7400109047f8381c, 1 -1 0xb81c8382ec31a6eb 0x0000000100000000]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x7fffffffffffffff 0x7fffffffffffffff 0x95ba40d92a3d276c 0x7fffffffffffffff, -1 0x0000000100000001 -1 0x95ba40d92a3d276c, 0x7fffffffffffffff -1 0x0000000100000001 0x95ba40d92a3d276c, -1 0x95ba40d92a3d276c 0x0000000100000001 0x0000000100000001]}
    run: |
      BSTART.VEC TAND, S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x7ffffffffffffffe 0x7fffffffffffffff 0x901040982a000028 1, 0x7fffffffffffffff 1 0x8000000000000000 0, 0x00000000ffffffff -1 1 0x140000900238200c, 1 0x95ba40d92a3d276c 1 0x0000000100000000]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 1 65536 -1, 0x7fffffff 0 -2 0x48158dd4, 0x80000000 0xf0bc9d60 65535 0x56e6b968, 65535 3 1 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [-1 0x7fffffff 65537 0xf0d05a81, 0x7fffffff 0xf0d05a81 0x7fffffff 0xf0d05a81, -1 65537 65537 0xf0d05a81, 0x7fffffff 65537 -1 -1]}
    run: |
      BSTART.VEC TAND, S32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 1 65536 0xf0d05a81, 0x7fffffff 0 0x7ffffffe 0x40100880, 0x80000000 0 1 0x50c01800, 65535 1 1 -1], pad: 0x7fffffff}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [255 256 32767 -15080, -32768 32767 1 3, -1 1 922 -5063, -1 -2 255 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [257 257 -1 24960, -1 32767 32767 257, -1 -1 257 24960, 24960 32767 32767 24960]}
    run: |
      BSTART.VEC TAND, S16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [1 256 32767 16640, -32768 32767 1 1, -1 1 256 24576, 24960 32766 255 0], pad: -32768}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [68 -2 48 127, 0 -128 3 1, 15 -1 1 -107, 127 15 -1 16]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-9 127 17 -1, -9 -1 17 127, 17 -9 -1 -9, 127 127 -1 17]}
    run: |
      BSTART.VEC TAND, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [68 126 16 127, 0 -128 1 1, 1 -9 1 -107, 127 15 -1 16], pad: 0}
- rule: TAND takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [21 22]}
        U#1: {dtype: U64, shape: [8, 2], rows: [35 20]}
    run: |
      BSTART.VEC TAND, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [1 20]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [17 21]}
        U#1: {dtype: U32, shape: [16, 2], rows: [6 18]}
    run: |
      BSTART.VEC TAND, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [0 16]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [32 54]}
        U#1: {dtype: U16, shape: [32, 2], rows: [44 29]}
    run: |
      BSTART.VEC TAND, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [32 20]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [2 52]}
        U#1: {dtype: U8, shape: [64, 2], rows: [43 2]}
    run: |
      BSTART.VEC TAND, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [2 0]}
- rule: TAND takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
    run: |
      BSTART.VEC TAND, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.VEC TAND, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TAND, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TAND, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TAND, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TAND, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TAND, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TAND, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
