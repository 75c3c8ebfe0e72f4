id: PTO-AVS-TILE-TMATMUL-ACC-EXEC-001
summary: "TMATMUL_ACC: the order, rounding and range of its sums"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0]}
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: the order shows
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 0]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [4096 1 1 -4096]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4096 4096
            1 3
            1 3
            4096 4096
    run: |
      BSTART.TMATMUL.ACC BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 8]}
  - name: small terms across cells
    given:
      tiles:
        M#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [1.68e7 1*18]}
        N#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
    run: |
      BSTART.TMATMUL.ACC BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
  - name: a product too large on its own
    given:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xdf00 0x5f80]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0x5f80
            0x5f80
    run: |
      BSTART.TMATMUL.ACC BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7f000000]}
  - name: a product too long on its own
    given:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1 0x3f800800]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x3f801000
            0x3f800800
    run: |
      BSTART.TMATMUL.ACC FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x33800000]}
  - name: where the addend enters
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1 1]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1
            1
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
- rule: The sums follow IEEE 754, and a NaN is canonical
  tags: [numeric-profile]
  cases:
  - name: subnormals, infinities, NaNs and zeros
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [-0*7]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [8.5e-22 0x5f80]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            8.5e-22 0 0 inf snan -0 -inf
            0 9e-41 0x5f80 -inf 1 -0 1
    run: |
      BSTART.TMATMUL.ACC BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x00000200 0x1d000000 inf nan nan -0 -inf]}
- rule: Every bit of every operand counts
  tags: [numeric-profile]
  cases:
  - name: long fractions
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            0x3eac04ff 0xbff1390c 0x3f970c77 0x3f0a6e2e 0xc0d2207e 0x3f683c2a
            0xbf525317 0x40c566b6 0x3fc21359 0x3fece235 0xbf0fd96d 0x3e9f8750
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xbfe0df21
            0xc0a4fe7e
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xbf1475c3 0xc008ddc7 0xbf350230 0xc003a5dd 0xbeaa9a2a 0xbe8dca66]}
    run: |
      BSTART.TMATMUL.ACC FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            0x3fad69b0 0x3fefac58 0x401b0613 0x4084f1a6 0xc0bf650b 0x3fb2646c
            0x400ac948 0x41898fd0 0x40a52e2e 0x41474e89 0x3f93fc01 0x3fdea710
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: S16 at its limits
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x90d59c67 0x388b86a3 0x1631685f]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-32768 -32768 -32768]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -32768 32767 -1
            -32768 32767 -1
            -32768 32767 -1
    run: |
      BSTART.TMATMUL.ACC S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x50d59c67 0x788d06a3 0x1632e85f]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  cases:
  - name: U16 at its limits
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x4951ad27 0xda34d10e 0x7beac70b]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [65535 65535 65535]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            65535 32768 1
            65535 32768 1
            65535 32768 1
    run: |
      BSTART.TMATMUL.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x494bad2a 0x5a33510e 0x7bedc708]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: negative S8 by S4X2
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            5 45 34
            59 57 18
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -74 58
            53 63
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -3 3 -6
            -6 -2 -5
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -121 -293 188
            -478 90 -615
