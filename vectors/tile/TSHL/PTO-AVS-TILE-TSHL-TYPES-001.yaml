id: PTO-AVS-TILE-TSHL-TYPES-001
summary: "TSHL: the types that it takes"
instruction: TSHL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand shifts left by the right, modulo the element's width
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 4], rows: [-8 0x1f1923bc02fef6e8 -1 0x7fffffffffffffff, 0x5dfcc5f6b39e9b0f 1 5 0x7fffffffffffffff, 0x0000000100000000 0xff3fbf52f28dac90 0x8000000000000000 0x422ac934087fe082, 1 0x8000000000000009 -2 0x8000000000000000, 6 0x4577615e6af55acf 1 0x8000000000000000]}
        U#1: {dtype: S64, shape: [8, 4], rows: [0x8000000000000002 64 67 67, 0x8000000000000002 64 0 -1, 0x8000000000000002 0 -1 67, -1 67 64 0, 0x8000000000000002 -1 0 64]}
    run: |
      BSTART.VEC TSHL, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [8, 4], rows: [-32 0x1f1923bc02fef6e8 -8 -8, 0x77f317dace7a6c3c 1 5 0x8000000000000000, 0x0000000400000000 0xff3fbf52f28dac90 0 0x115649a043ff0410, 0x8000000000000000 72 -2 0x8000000000000000, 24 0x8000000000000000 1 0x8000000000000000]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [65536 1 0x93297823 0xed0546a0, 0x7fffffff 0x73a8fda3 0x7e2663d4 0x80000000, -2 0x80000009 6 5, 0x80000000 -8 1 0x90a0dc8c, 0x80000000 0x7fffffff 1 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x80000002 32 0 0x80000002, -1 35 32 0, 32 35 0x80000002 0, -1 0x80000002 -1 -1, 32 35 0 35]}
    run: |
      BSTART.VEC TSHL, S32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [262144 1 0x93297823 0xb4151a80, 0x80000000 0x9d47ed18 0x7e2663d4 0x80000000, -2 72 24 5, 0 -32 0x80000000 0, 0x80000000 -8 1 -8], pad: 0x7fffffff}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29856 -8 5 1, 6 -1902 1 -32768, 24912 256 -32759 -32768, 32767 -1 1 -147, 32767 -2 21662 -32768]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -32766 0 -1, -32766 16 16 0, -1 -32766 19 16, 19 19 0 0, -1 16 -32766 -1]}
    run: |
      BSTART.VEC TSHL, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [23296 -32 5 -32768, 24 -1902 1 -32768, 0 1024 72 -32768, -8 -8 1 -147, -32768 -2 21112 0], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-25 -119 127 -2, -21 127 -128 84, -128 87 1 5, 100 -8 -128 1, 1 16 -1 6]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-1 11 -1 8, -126 11 0 8, -1 11 8 0, 0 -126 8 -1, 0 -126 11 -126]}
    run: |
      BSTART.VEC TSHL, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-128 72 -128 -2, -84 -8 -128 84, 0 -72 1 5, 100 -32 -128 -128, 1 64 -8 24], pad: 0}
- rule: TSHL takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [40 20]}
        U#1: {dtype: U64, shape: [8, 2], rows: [15 38]}
    run: |
      BSTART.VEC TSHL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [1310720 0x0000050000000000]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [4 3]}
        U#1: {dtype: U32, shape: [16, 2], rows: [31 17]}
    run: |
      BSTART.VEC TSHL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [0 393216]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [29 23]}
        U#1: {dtype: U16, shape: [32, 2], rows: [16 27]}
    run: |
      BSTART.VEC TSHL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [29 47104]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [51 14]}
        U#1: {dtype: U8, shape: [64, 2], rows: [3 51]}
    run: |
      BSTART.VEC TSHL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [152 112]}
- rule: TSHL takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.VEC TSHL, FP64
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
      BSTART.VEC TSHL, FP16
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
      BSTART.VEC TSHL, E2M3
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
      BSTART.VEC TSHL, HiF8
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
      BSTART.VEC TSHL, HiF4X2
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
      BSTART.VEC TSHL, E1M2X2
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
      BSTART.VEC TSHL, U4X2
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
      BSTART.VEC TSHL, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
