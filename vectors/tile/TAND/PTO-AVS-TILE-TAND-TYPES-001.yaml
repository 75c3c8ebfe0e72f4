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
        T#1: {dtype: S32, shape: [8, 4], rows: [1 1 0x48158dd4 -1, 0x7fffffff 0 -2 0x20e9795c, 0x80000000 65536 65535 0xf0d05a81, 65535 0x7fffffff 3 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [-1 0x7fffffff 65537 0xc17029f2, 0x7fffffff 0xc17029f2 0x7fffffff 0xc17029f2, -1 65537 65537 0xc17029f2, 0x7fffffff -1 65537 -1]}
    run: |
      BSTART.VEC TAND, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [1 1 65536 0xc17029f2, 0x7fffffff 0 0x7ffffffe 6302032, 0x80000000 65536 1 0xc0500880, 65535 0x7fffffff 1 -1]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [24960 -2 256 32767, 3 -32768 32767 1, -1 255 255 1, -15080 0 -1 -5063]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18548 32767 257 -1, 257 -1 32767 32767, -1 32767 257 -1, 18548 18548 18548 257]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [16384 32766 256 32767, 1 -32768 32767 1, -1 255 1 1, 16400 0 18548 1]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 15 127 1, -1 -128 14 -2, 1 15 -32 -14, 16 3 -1 0]}
        U#1: {dtype: S8, shape: [32, 4], rows: [127 127 -1 127, -25 -1 -25 127, -1 17 -25 17, 17 17 -1 -25]}
    run: |
      BSTART.VEC TAND, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [127 15 127 1, -25 -128 6 126, 1 1 -32 16, 16 1 -1 0]}
- rule: TAND takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [38 8]}
        U#1: {dtype: U64, shape: [8, 2], rows: [24 37]}
    run: |
      BSTART.VEC TAND, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [0 0]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [10 21]}
        U#1: {dtype: U32, shape: [16, 2], rows: [43 35]}
    run: |
      BSTART.VEC TAND, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [10 1]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [14 17]}
        U#1: {dtype: U16, shape: [32, 2], rows: [50 6]}
    run: |
      BSTART.VEC TAND, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [2 0]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [46 32]}
        U#1: {dtype: U8, shape: [64, 2], rows: [30 44]}
    run: |
      BSTART.VEC TAND, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [14 32]}
- rule: TAND takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.VEC TAND, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
    run: |
      BSTART.VEC TAND, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
        U#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TAND, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TAND, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TAND, E2M1X2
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
