id: AVS-TILE-TRSQRT-TYPES-001
summary: "TRSQRT: the types that it takes"
instruction: TRSQRT
origin: avs fill, with the model's results
cases:
- rule: The reciprocal root is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2 3 5 0x3ff0000000000001
            0x0000000000000003 0x7fefffffffffffff 0x0010000000000001 0.3
    run: |
      BSTART.SFU TRSQRT, FP64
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
          ulps: 1
          rows: |
            0x3fe6a09e667f3bcd 0x3fe279a74590331c 0x3fdc9f25c5bfedd9 0x3fefffffffffffff
            0x617279a74590331c 0x1ff0000000000000 0x5fdfffffffffffff 0x3ffd363d1848dcbf
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 3 5 0x3f800001
            4e-45 0x7f7fffff 0x00800001 0.3
    run: |
      BSTART.SFU TRSQRT, FP32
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
          ulps: 1
          rows: |
            0x3f3504f3 0x3f13cd3a 0x3ee4f92e 0x3f7fffff
            0x645105ec 0x1f800000 0x5effffff 0x3fe9b1e8
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2 3 5 1.001
            3e-41 0x7f7fe000 0x00802000 0.3
    run: |
      BSTART.SFU TRSQRT, TF32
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
          ulps: 1
          rows: |
            0.707 0.577 0.4473 0.9995
            0x6113c000 0x1f800000 9.22e18 1.825
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2 3 5 1.0005
            2e-41 0x7f7ff000 0x00801000 0.3
    run: |
      BSTART.SFU TRSQRT, HF32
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
          ulps: 1
          rows: |
            0.707 0.5774 0.4473 0.9998
            0x61510000 0x1f800000 9.22e18 1.8257
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 3 5 1.001
            2e-7 65504 6.11e-5 0.3
    run: |
      BSTART.SFU TRSQRT, FP16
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
          ulps: 1
          rows: |
            0.707 0.577 0.4473 0.9995
            2364 0x1c00 0x57ff 1.825
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 3 5 1.01
            3e-40 3.39e38 0x0081 0.3
    run: |
      BSTART.SFU TRSQRT, BF16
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
          ulps: 1
          rows: |
            0.707 0x3f14 0.447 0.996
            6.02e19 0x1f80 9.2e18 1.82
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2 3 5 1.125
            0x03 448 0.018 0.3125
    run: |
      BSTART.SFU TRSQRT, E4M3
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
          ulps: 1
          rows: |
            0.6875 0.5625 0.4375 0.9375
            13 0x14 7.5 1.75
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 3 5 1.25
            5e-5 57344 8e-5 0.3125
    run: |
      BSTART.SFU TRSQRT, E5M2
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
          ulps: 1
          rows: |
            0.75 0.625 0.4375 0.875
            160 0x1c 112 1.75
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  cases:
  - name: special values of FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 -0 inf -inf -5e-324 -4 0xfff8000000000001 snan]}
    run: |
      BSTART.SFU TRSQRT, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [inf -inf 0 nan*5]}
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 inf -inf -1e-45 -4 0xffc00001 snan]}
    run: |
      BSTART.SFU TRSQRT, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [inf -inf 0 nan*5]}
  - name: special values of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 inf -inf -1e-41 -4 0xffc02000 snan]}
    run: |
      BSTART.SFU TRSQRT, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: TF32, rows: [inf -inf 0 nan*5]}
  - name: special values of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 inf -inf -6e-42 -4 0xffc01000 snan]}
    run: |
      BSTART.SFU TRSQRT, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [inf -inf 0 nan*5]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 inf -inf -6e-8 -4 0xfe01 snan]}
    run: |
      BSTART.SFU TRSQRT, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP16, rows: [inf -inf 0 nan*5]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 inf -inf -9e-41 -4 0xffc1 snan]}
    run: |
      BSTART.SFU TRSQRT, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [inf -inf 0 nan*5]}
  - name: special values of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0 -0 0x81 -4 0xff nan]}
    run: |
      BSTART.SFU TRSQRT, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E4M3, rows: [nan*8]}
  - name: special values of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 inf -inf -2e-5 -4 0xff snan]}
    run: |
      BSTART.SFU TRSQRT, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E5M2, rows: [inf -inf 0 nan*5]}
- rule: TRSQRT takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TRSQRT, S64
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
      BSTART.SFU TRSQRT, S32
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
      BSTART.SFU TRSQRT, S16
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
      BSTART.SFU TRSQRT, S8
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
      BSTART.SFU TRSQRT, U64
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
      BSTART.SFU TRSQRT, U32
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
      BSTART.SFU TRSQRT, U16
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
      BSTART.SFU TRSQRT, U8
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
      BSTART.SFU TRSQRT, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.SFU TRSQRT, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TRSQRT, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
