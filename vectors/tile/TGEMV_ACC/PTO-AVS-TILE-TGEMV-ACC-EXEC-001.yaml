id: PTO-AVS-TILE-TGEMV-ACC-EXEC-001
summary: "TGEMV_ACC: the order, rounding and range of its sums"
instruction: TGEMV_ACC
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
      BSTART.TGEMV.ACC BF16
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
      BSTART.TGEMV.ACC BF16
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
      BSTART.TGEMV.ACC BF16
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
      BSTART.TGEMV.ACC FP32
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC BF16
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
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f454a1d 0x4014ebe0 0xbeb65e99 0x40309caf 0x3fa5e3dd 0x3f04f8cd]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fd3c495]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x401a9c4f 0x40b402a7 0x4088f3fa 0x3f351ef6 0x3ea68e4a 0x3f67c81a]}
    run: |
      BSTART.TGEMV.ACC FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x40988ed2 0x413a2362 0x40d72e9a 0x407b867c 0x3feac773 0x40011c28]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: S16 at its limits
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x45015109 0x1a2e06dd 0x6c1ff0e6]}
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
      BSTART.TGEMV.ACC S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x05015109 0x5a2f86dd 0x6c2170e6]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  cases:
  - name: U16 at its limits
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xbe5d2cf0 0x347da68a 0x299c6d11]}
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
      BSTART.TGEMV.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xbe572cf3 0xb47c268a 0x299f6d0e]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: negative S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [46 55 36]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-66 -30]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 2 3
            -1 5 -6
    run: |
      BSTART.TGEMV.ACC S8
      B.DATR S4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-188 -227 18]}
