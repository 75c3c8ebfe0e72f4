id: AVS-TILE-TRECIP-TYPES-001
summary: "TRECIP: the types that it takes"
instruction: TRECIP
origin: avs fill, with the model's results
cases:
- rule: The reciprocal is rounded to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3 -10 0x3ff0000000000001 0x3fefffffffffffff
            0x000fffffffffffff 0x7fefffffffffffff -5e-324 -0.25
    run: |
      BSTART.SFU TRECIP, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            0x3fd5555555555555 -0.1 0x3feffffffffffffe 0x3ff0000000000001
            0x7fd0000000000001 0x0004000000000000 -inf -4
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3 -10 0x3f800001 0x3f7fffff
            0x007fffff 0x7f7fffff -1e-45 -0.25
    run: |
      BSTART.SFU TRECIP, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x3eaaaaab -0.1 0x3f7ffffe 0x3f800001
            0x7e800001 0x00200000 -inf -4
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3 -10 1.001 0.9995
            0x007fe000 0x7f7fe000 -1e-41 -0.25
    run: |
      BSTART.SFU TRECIP, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0.3333 -0.1 0.999 1.001
            0x7e802000 0x00200000 -inf -4
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -10 1.0005 0.9998
            0x007ff000 0x7f7ff000 -6e-42 -0.25
    run: |
      BSTART.SFU TRECIP, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0.3334 -0.1 0.9995 1.0005
            8.51e37 0x00200000 -inf -4
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 -10 1.001 0.9995
            6.1e-5 65504 -6e-8 -0.25
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0.3333 -0.1 0.999 1.001
            16400 0x0100 -inf -4
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            3 -10 1.01 0.996
            0x007f 3.39e38 -9e-41 -0.25
    run: |
      BSTART.SFU TRECIP, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0.334 -0.1 0x3f7e 1.01
            8.6e37 2.9e-39 -inf -4
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            3 -10 1.125 0.9375
            0.014 448 0x81 -0.25
    run: |
      BSTART.SFU TRECIP, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0.34375 0x9d 0.875 1.125
            72 0x01 nan -4
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            3 -10 1.25 0.875
            5e-5 57344 -2e-5 -0.25
    run: |
      BSTART.SFU TRECIP, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            0.3125 0xae 0.75 1.25
            20480 2e-5 -inf -4
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  cases:
  - name: special values of FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 -0 inf -inf 0xfff8000000000001 snan]}
    run: |
      BSTART.SFU TRECIP, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 inf -inf 0xffc00001 snan]}
    run: |
      BSTART.SFU TRECIP, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 inf -inf 0xffc02000 snan]}
    run: |
      BSTART.SFU TRECIP, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: TF32, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 inf -inf 0xffc01000 snan]}
    run: |
      BSTART.SFU TRECIP, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 inf -inf 0xfe01 snan]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP16, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 inf -inf 0xffc1 snan]}
    run: |
      BSTART.SFU TRECIP, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [inf -inf 0 -0 nan nan]}
  - name: special values of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0 -0 0xff nan]}
    run: |
      BSTART.SFU TRECIP, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: E4M3, rows: [nan*6]}
  - name: special values of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 inf -inf 0xff snan]}
    run: |
      BSTART.SFU TRECIP, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E5M2, rows: [inf -inf 0 -0 nan nan]}
- rule: TRECIP takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TRECIP, S64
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
      BSTART.SFU TRECIP, S32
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
      BSTART.SFU TRECIP, S16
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
      BSTART.SFU TRECIP, S8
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
      BSTART.SFU TRECIP, U64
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
      BSTART.SFU TRECIP, U32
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
      BSTART.SFU TRECIP, U16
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
      BSTART.SFU TRECIP, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TRECIP, HiF8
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
      BSTART.SFU TRECIP, HiF4X2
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
      BSTART.SFU TRECIP, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
