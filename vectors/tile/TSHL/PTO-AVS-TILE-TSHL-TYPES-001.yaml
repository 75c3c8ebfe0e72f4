id: PTO-AVS-TILE-TSHL-TYPES-001
summary: "TSHL: the types that it takes"
instruction: TSHL
origin: avs fill, with the model's results
cases:
- rule: The left operand shifts left by the right, modulo the element's width
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            -8 0x1f1923bc02fef6e8 -1 0x7fffffffffffffff
            0x5dfcc5f6b39e9b0f 1 5 0x7fffffffffffffff
            0x0000000100000000 0xff3fbf52f28dac90 0x8000000000000000 0x422ac934087fe082
            1 0x8000000000000009 -2 0x8000000000000000
            6 0x4577615e6af55acf 1 0x8000000000000000
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x8000000000000002 64 67 67
            0x8000000000000002 64 0 -1
            0x8000000000000002 0 -1 67
            -1 67 64 0
            0x8000000000000002 -1 0 64
    run: |
      BSTART.VEC TSHL, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            -32 0x1f1923bc02fef6e8 -8 -8
            0x77f317dace7a6c3c 1 5 0x8000000000000000
            0x0000000400000000 0xff3fbf52f28dac90 0 0x115649a043ff0410
            0x8000000000000000 72 -2 0x8000000000000000
            24 0x8000000000000000 1 0x8000000000000000
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            6 1 65536 1
            0x73a8fda3 0x7fffffff 0xa042cce3 0x102e0023
            -2 0x80000009 0x7fffffff -8
            0x80000000 5 1 0xebcd1fa8
            0x80000000 0x80000000 0x90a0dc8c -1
        U#1:
          dtype: S32
          rows: |
            0x80000002 0 0x80000002 32
            0x80000002 35 35 32
            32 35 -1 0x80000002
            -1 0 -1 -1
            32 0 0 35
    run: |
      BSTART.VEC TSHL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            24 1 262144 1
            0xcea3f68c -8 0x02166718 0x102e0023
            -2 72 0x80000000 -32
            0 5 0x80000000 0
            0x80000000 0x80000000 0x90a0dc8c -8
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18939 -8 5 1
            6 24912 1 -32768
            -29856 256 -32759 -32768
            32767 -1 1 21662
            32767 -2 -1902 -32768
        U#1:
          dtype: S16
          rows: |
            19 -32766 0 -1
            -32766 16 16 0
            -1 -32766 19 16
            19 19 0 0
            -1 16 -32766 -1
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            20440 -32 5 -32768
            24 24912 1 -32768
            0 1024 72 -32768
            -8 -8 1 21662
            -32768 -2 -7608 0
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -25 70 -119 127
            -2 84 127 16
            87 -128 -25 -128
            1 1 1 5
            -1 6 -8 -128
        U#1:
          dtype: S8
          rows: |
            -126 -1 11 -1
            8 0 11 -126
            8 -1 11 8
            0 8 -1 0
            11 -126 -126 0
    run: |
      BSTART.VEC TSHL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -100 0 72 -128
            -2 84 -8 64
            87 0 56 -128
            1 1 -128 5
            -8 24 -32 -128
- rule: TSHL takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [25 11]}
        U#1: {dtype: U64, rows: [54 55]}
    run: |
      BSTART.VEC TSHL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0x0640000000000000 0x0580000000000000]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [27 9]}
        U#1: {dtype: U32, rows: [20 18]}
    run: |
      BSTART.VEC TSHL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0x01b00000 2359296]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [32 18]}
        U#1: {dtype: U16, rows: [14 29]}
    run: |
      BSTART.VEC TSHL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 16384]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [30 42]}
        U#1: {dtype: U8, rows: [47 3]}
    run: |
      BSTART.VEC TSHL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 80]}
- rule: TSHL takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TSHL, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
        U#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TSHL, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
        U#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.VEC TSHL, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
        U#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.VEC TSHL, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TSHL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
        U#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TSHL, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
        U#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.VEC TSHL, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
        U#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.VEC TSHL, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
        U#1: {dtype: HiF8, rows: [2e-7]}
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
        T#1: {dtype: HiF4X2, rows: [0.25]}
        U#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.VEC TSHL, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TSHL, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
