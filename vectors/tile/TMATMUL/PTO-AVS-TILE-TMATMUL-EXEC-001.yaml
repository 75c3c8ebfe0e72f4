id: PTO-AVS-TILE-TMATMUL-EXEC-001
summary: "TMATMUL: the order, rounding and range of its sums"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: the order shows
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [4096 1 1 -4096]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4096 4096
            1 3
            1 3
            4096 4096
    run: |
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 8]}
  - name: small terms across cells
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [1.68e7 1*18]}
        M#1:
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
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800000]}
  - name: a product too large on its own
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xdf00 0x5f80]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0x5f80
            0x5f80
    run: |
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7f000000]}
  - name: a product too long on its own
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1 0x3f800800]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x3f801000
            0x3f800800
    run: |
      BSTART.TMATMUL FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x33800000]}
- rule: The sums follow IEEE 754, and a NaN is canonical
  tags: [numeric-profile]
  cases:
  - name: subnormals, infinities, NaNs and zeros
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [8.5e-22 0x5f80]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            8.5e-22 0 0 inf snan -0 -inf
            0 9e-41 0x5f80 -inf 1 -0 1
    run: |
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x00000200 0x1d000000 inf nan nan 0 -inf]}
- rule: Every bit of every operand counts
  tags: [numeric-profile]
  cases:
  - name: long fractions
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xbe8d16bd
            0x3f24bbcb
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3f93f7fb 0xbff55b50 0x3f1c99b2 0x40cb3e68 0x40641de0 0x3ff682c7]}
    run: |
      BSTART.TMATMUL FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            0xbea31974 0x3f073916 0xbe2c9d20 0xbfe006d9 0xbf7b716f 0xbf07dbed
            0x3f3e6ed1 0xbf9de27c 0x3ec98aad 0x4082c912 0x4012ca7a 0x3f9ea09c
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: S16 at its limits
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-32768 -32768 -32768]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -32768 32767 -1
            -32768 32767 -1
            -32768 32767 -1
    run: |
      BSTART.TMATMUL S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0000000 0x40018000 98304]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  cases:
  - name: U16 at its limits
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [65535 65535 65535]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            65535 32768 1
            65535 32768 1
            65535 32768 1
    run: |
      BSTART.TMATMUL U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xfffa0003 0x7ffe8000 196605]}
- rule: Integer inputs are extended by their signedness, and the sums wrap at 32 bits
  tags: [numeric-profile]
  cases:
  - name: negative S8 by S4X2
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -121 33
            92 67
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            7 -3 5
            -1 1 1
    run: |
      BSTART.TMATMUL S8
      B.DATR S4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -880 396 -572
            577 -209 527
