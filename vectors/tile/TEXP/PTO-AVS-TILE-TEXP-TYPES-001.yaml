id: PTO-AVS-TILE-TEXP-TYPES-001
summary: "TEXP: the types that it takes"
instruction: TEXP
origin: avs fill, with the model's results
cases:
- rule: The exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            1 -1 0.3 5.5
            -3.5 0x3ca0000000000000 0x3ff4000000000001 5e-324
            0x7fefffffffffffff 0xffefffffffffffff 2 -717
    run: |
      BSTART.SFU TEXP, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP64
          ulps: 1
          rows: |
            0x4005bf0a8b145769 0x3fd78b56362cef38 0x3ff599058c8c1a96 0x406e96244f21bbf6
            0x3f9eec1018e4ff66 0x3ff0000000000001 0x400bec38edb0faf2 1
            inf 0 0x401d8e64b8d4ddae 0x000000c05bd75bea
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 -1 0.3 5.5
            -3.5 0x33800000 0x3fa00001 1e-45
            0x7f7fffff 0xff7fffff 2 -90
    run: |
      BSTART.SFU TEXP, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          ulps: 1
          rows: |
            0x402df854 0x3ebc5ab2 0x3facc82d 0x4374b122
            0x3cf76081 0x3f800001 0x405f61c9 1
            inf 0 0x40ec7326 0x0008ec28
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 -1 0.3 5.5
            -3.5 0x3a000000 1.251 1e-41
            0x7f7fe000 0xff7fe000 2 -90
    run: |
      BSTART.SFU TEXP, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: TF32
          ulps: 1
          rows: |
            2.71875 0.368 1.35 244.75
            0.0302 1.001 3.494 1
            inf 0 0x40ec8000 8.2e-40
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 -1 0.3 5.5
            -3.5 0x39800000 1.2505 6e-42
            0x7f7ff000 0xff7ff000 2 -90
    run: |
      BSTART.SFU TEXP, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: HF32
          ulps: 1
          rows: |
            2.71875 0.3679 1.35 0x4374b000
            0.0302 1.0005 3.492 1
            inf 0 7.389 8.2e-40
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 -1 0.3 5.5
            -3.5 0x1000 1.251 6e-8
            65504 -65504 2 -12
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            2.71875 0.368 1.35 244.75
            0.0302 1.001 3.494 1
            inf 0 0x4764 6.14e-6
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 -1 0.3 5.5
            -3.5 0x3b80 1.26 9e-41
            3.39e38 0xff7f 2 -90
    run: |
      BSTART.SFU TEXP, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          ulps: 1
          rows: |
            2.71875 0x3ebc 1.35 245
            0.0302 1.01 0x4061 1
            inf 0 7.375 8e-40
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 -1 0.3125 5.5
            -3.5 0.0625 1.375 0x01
            448 -448 2 -6
    run: |
      BSTART.SFU TEXP, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          ulps: 1
          rows: |
            2.75 0.375 1.375 240
            0.03 1.125 4 1
            nan 0 7.5 0x01
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 -1 0.3125 6
            -3.5 0.125 1.5 2e-5
            57344 -57344 2 -12
    run: |
      BSTART.SFU TEXP, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          ulps: 1
          rows: |
            2.5 0.375 1.25 384
            0.03125 1.25 4 1
            inf 0 7 0
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  cases:
  - name: special values of FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 -0 inf -inf 0xfff8000000000001 snan]}
    run: |
      BSTART.SFU TEXP, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [1 1 inf 0 nan nan]}
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 inf -inf 0xffc00001 snan]}
    run: |
      BSTART.SFU TEXP, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [1 1 inf 0 nan nan]}
  - name: special values of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 inf -inf 0xffc02000 snan]}
    run: |
      BSTART.SFU TEXP, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [1 1 inf 0 nan nan]}
  - name: special values of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 inf -inf 0xffc01000 snan]}
    run: |
      BSTART.SFU TEXP, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [1 1 inf 0 nan nan]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 inf -inf 0xfe01 snan]}
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [1 1 inf 0 nan nan]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 inf -inf 0xffc1 snan]}
    run: |
      BSTART.SFU TEXP, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [1 1 inf 0 nan nan]}
  - name: special values of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0 -0 0xff nan]}
    run: |
      BSTART.SFU TEXP, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1*4 nan nan]}
  - name: special values of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 inf -inf 0xff snan]}
    run: |
      BSTART.SFU TEXP, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [1 1 inf 0 nan nan]}
- rule: TEXP takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TEXP, S64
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
      BSTART.SFU TEXP, S32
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
      BSTART.SFU TEXP, S16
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
      BSTART.SFU TEXP, S8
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
      BSTART.SFU TEXP, U64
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
      BSTART.SFU TEXP, U32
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
      BSTART.SFU TEXP, U16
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
      BSTART.SFU TEXP, U8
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
      BSTART.SFU TEXP, E8M0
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
      BSTART.SFU TEXP, E2M1X2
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
      BSTART.SFU TEXP, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
