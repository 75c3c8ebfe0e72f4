id: PTO-AVS-TILE-TSQRT-TYPES-001
summary: "TSQRT: the types that it takes"
instruction: TSQRT
origin: avs fill, with the model's results
cases:
- rule: The root is rounded to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2 3 2.25 0x3ff0000000000001
            0x3fefffffffffffff 5e-324 0x000fffffffffffff 0x7fefffffffffffff
    run: |
      BSTART.SFU TSQRT, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            0x3ff6a09e667f3bcd 0x3ffbb67ae8584caa 1.5 1
            0x3fefffffffffffff 0x1e60000000000000 0x1fffffffffffffff 0x5fefffffffffffff
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 3 2.25 0x3f800001
            0x3f7fffff 1e-45 0x007fffff 0x7f7fffff
    run: |
      BSTART.SFU TSQRT, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x3fb504f3 0x3fddb3d7 1.5 1
            0x3f7fffff 0x1a3504f3 0x1fffffff 0x5f7fffff
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2 3 2.25 1.001
            0.9995 1e-41 0x007fe000 0x7f7fe000
    run: |
      BSTART.SFU TSQRT, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1.414 1.732 1.5 1
            0.9995 0x1d800000 0x1fffe000 0x5f7fe000
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2 3 2.25 1.0005
            0.9998 6e-42 0x007ff000 0x7f7ff000
    run: |
      BSTART.SFU TSQRT, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1.414 1.732 1.5 1
            0.9998 0x1d350000 0x1ffff000 0x5f7ff000
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 3 2.25 1.001
            0.9995 6e-8 6.1e-5 65504
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1.414 1.732 1.5 1
            0.9995 0x0c00 0.00781 255.875
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 3 2.25 1.01
            0.996 9e-41 0x007f 3.39e38
    run: |
      BSTART.SFU TSQRT, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            1.414 0x3fde 1.5 1
            0.996 9.6e-21 0x1fff 1.84e19
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2 3 2.25 1.125
            0.9375 0x01 0.014 448
    run: |
      BSTART.SFU TSQRT, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            1.375 1.75 1.5 1
            0.9375 0x13 0x1f 22
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 3 2 1.25
            0.875 2e-5 5e-5 57344
    run: |
      BSTART.SFU TSQRT, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1.5 1.75 1.5 1
            0.875 0x1c 0.007 224
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  cases:
  - name: special values of FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 -0 inf -inf -5e-324 -4 0xfff8000000000001 snan]}
    run: |
      BSTART.SFU TSQRT, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [0 -0 inf nan*5]}
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 inf -inf -1e-45 -4 0xffc00001 snan]}
    run: |
      BSTART.SFU TSQRT, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0 -0 inf nan*5]}
  - name: special values of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 inf -inf -1e-41 -4 0xffc02000 snan]}
    run: |
      BSTART.SFU TSQRT, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [0 -0 inf nan*5]}
  - name: special values of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 inf -inf -6e-42 -4 0xffc01000 snan]}
    run: |
      BSTART.SFU TSQRT, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [0 -0 inf nan*5]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 inf -inf -6e-8 -4 0xfe01 snan]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [0 -0 inf nan*5]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 inf -inf -9e-41 -4 0xffc1 snan]}
    run: |
      BSTART.SFU TSQRT, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [0 -0 inf nan*5]}
  - name: special values of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0 -0 0x81 -4 0xff nan]}
    run: |
      BSTART.SFU TSQRT, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E4M3, rows: [0 -0 0 -0 nan*4]}
  - name: special values of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 inf -inf -2e-5 -4 0xff snan]}
    run: |
      BSTART.SFU TSQRT, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [0 -0 inf nan*5]}
- rule: TSQRT takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TSQRT, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [1]}
    run: |
      BSTART.SFU TSQRT, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [1]}
    run: |
      BSTART.SFU TSQRT, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [1]}
    run: |
      BSTART.SFU TSQRT, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [1]}
    run: |
      BSTART.SFU TSQRT, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.SFU TSQRT, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [1]}
    run: |
      BSTART.SFU TSQRT, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [1]}
    run: |
      BSTART.SFU TSQRT, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.SFU TSQRT, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TSQRT, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.SFU TSQRT, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
