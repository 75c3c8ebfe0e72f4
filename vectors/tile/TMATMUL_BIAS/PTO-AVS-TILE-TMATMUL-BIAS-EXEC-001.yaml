id: PTO-AVS-TILE-TMATMUL-BIAS-EXEC-001
summary: "TMATMUL_BIAS: the order, rounding and range of its sums"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: FP32, rows: [0]}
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
        N#1: {dtype: FP32, rows: [0 0]}
    run: |
      BSTART.TMATMUL.BIAS BF16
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
      BSTART.TMATMUL.BIAS BF16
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
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xdf00 0x5f80]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0x5f80
            0x5f80
    run: |
      BSTART.TMATMUL.BIAS BF16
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1 0x3f800800]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x3f801000
            0x3f800800
    run: |
      BSTART.TMATMUL.BIAS FP32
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1 1]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1
            1
        N#1: {dtype: FP32, rows: [0x4b800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4b800001]}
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
        N#1: {dtype: FP32, rows: [-0*7]}
    run: |
      BSTART.TMATMUL.BIAS BF16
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
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x00000200 0x1d000000 inf nan nan 0 -inf]}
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
            0xc0f46e0b
            0xbf2613d6
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x402f80f5 0xbf265739 0xbfdd519e 0xc0a1a647 0x3f58f937 0x401ceda6]}
        N#1: {dtype: FP32, rows: [0x3f850dc3 0xbefc0bb4 0xc0dad09e 0x400fb75d 0x4040edd8 0xc0adfd12]}
    run: |
      BSTART.TMATMUL.BIAS FP32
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
            0xc19f417e 0x408f11e8 0x40cbd13c 0x4223536e 0xc05d67c2 0xc1c1553c
            0xbf3d515a 0xbd90e33c 0xc0b6eb99 0x40b0ba07 0x401dbd3e 0xc0e0e433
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
        N#1: {dtype: S32, rows: [0xb49ff957 0x15653786 0xe64af56f]}
    run: |
      BSTART.TMATMUL.BIAS S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x749ff957 0x5566b786 0xe64c756f]}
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
        N#1: {dtype: U32, rows: [0xad82120b 0x8f462abe 1993215]}
    run: |
      BSTART.TMATMUL.BIAS U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xad7c120e 0x0f44aabe 2189820]}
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
            -125 -45
            -10 -25
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 2 4
            -2 -1 -5
        N#1: {dtype: S32, rows: [2 31 22]}
    run: |
      BSTART.TMATMUL.BIAS S8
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
            -533 -174 -253
            2 36 107
