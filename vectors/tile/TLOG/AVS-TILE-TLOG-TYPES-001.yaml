id: AVS-TILE-TLOG-TYPES-001
summary: "TLOG: the types that it takes"
instruction: TLOG
origin: avs fill, with the model's results
cases:
- rule: The natural logarithm is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2 0.5 0x3ff0000000000001 0x3fefffffffffffff
            5e-324 0x7fefffffffffffff 10 0.3
    run: |
      BSTART.SFU TLOG, FP64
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
            0x3fe62e42fefa39ef 0xbfe62e42fefa39ef 0x3cafffffffffffff 0xbca0000000000000
            0xc0874385446d71c3 0x40862e42fefa39ef 0x40026bb1bbb55516 0xbff34378fcbda721
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 0.5 0x3f800001 0x3f7fffff
            1e-45 0x7f7fffff 10 0.3
    run: |
      BSTART.SFU TLOG, FP32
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
            0x3f317218 0xbf317218 0x33ffffff 0xb3800000
            0xc2ce8ed0 0x42b17218 0x40135d8e 0xbf9a1bc8
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2 0.5 1.001 0.9995
            1e-41 0x7f7fe000 10 0.3
    run: |
      BSTART.SFU TLOG, TF32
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
            0.6934 -0.6934 0x3a7fe000 0xba000000
            -94.25 88.75 2.303 -1.204
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2 0.5 1.0005 0.9998
            6e-42 0x7f7ff000 10 0.3
    run: |
      BSTART.SFU TLOG, HF32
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
            0.693 -0.693 0x39fff000 0xb9800000
            0xc2bdf000 0x42b17000 2.303 -1.2036
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 0.5 1.001 0.9995
            6e-8 65504 10 0.3
    run: |
      BSTART.SFU TLOG, FP16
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
            0.6934 -0.6934 0x13ff 0x9000
            -16.64 0x498c 2.303 -1.204
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 0.5 1.01 0.996
            9e-41 3.39e38 10 0.3
    run: |
      BSTART.SFU TLOG, BF16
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
            0.69 -0.69 0.00778 0xbb80
            -92 88.5 0x4013 0xbf9a
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2 0.5 1.125 0.9375
            0x01 448 10 0.3125
    run: |
      BSTART.SFU TLOG, E4M3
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
            0.6875 -0.6875 0x1f -0.0625
            -6 6 2.25 -1.125
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 0.5 1.25 0.875
            2e-5 57344 10 0.3125
    run: |
      BSTART.SFU TLOG, E5M2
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
            0.75 -0.75 0.21875 -0.125
            -12 10 2.5 -1.25
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  cases:
  - name: special values of FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1 0 -0 inf -inf -5e-324 0xfff8000000000001 snan]}
    run: |
      BSTART.SFU TLOG, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [0 -inf -inf inf nan*4]}
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1 0 -0 inf -inf -1e-45 0xffc00001 snan]}
    run: |
      BSTART.SFU TLOG, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [0 -inf -inf inf nan*4]}
  - name: special values of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1 0 -0 inf -inf -1e-41 0xffc02000 snan]}
    run: |
      BSTART.SFU TLOG, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: TF32, rows: [0 -inf -inf inf nan*4]}
  - name: special values of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1 0 -0 inf -inf -6e-42 0xffc01000 snan]}
    run: |
      BSTART.SFU TLOG, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [0 -inf -inf inf nan*4]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1 0 -0 inf -inf -6e-8 0xfe01 snan]}
    run: |
      BSTART.SFU TLOG, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP16, rows: [0 -inf -inf inf nan*4]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1 0 -0 inf -inf -9e-41 0xffc1 snan]}
    run: |
      BSTART.SFU TLOG, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [0 -inf -inf inf nan*4]}
  - name: special values of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1 0 -0 0 -0 0x81 0xff nan]}
    run: |
      BSTART.SFU TLOG, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E4M3, rows: [0 nan*7]}
  - name: special values of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 0 -0 inf -inf -2e-5 0xff snan]}
    run: |
      BSTART.SFU TLOG, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E5M2, rows: [0 -inf -inf inf nan*4]}
- rule: TLOG takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TLOG, S64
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
      BSTART.SFU TLOG, S32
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
      BSTART.SFU TLOG, S16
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
      BSTART.SFU TLOG, S8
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
      BSTART.SFU TLOG, U64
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
      BSTART.SFU TLOG, U32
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
      BSTART.SFU TLOG, U16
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
      BSTART.SFU TLOG, U8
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
      BSTART.SFU TLOG, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.25]}
    run: |
      BSTART.SFU TLOG, E1M2X2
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
      BSTART.SFU TLOG, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
