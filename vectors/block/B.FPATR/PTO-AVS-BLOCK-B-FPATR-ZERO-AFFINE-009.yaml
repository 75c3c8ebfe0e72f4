id: PTO-AVS-BLOCK-B-FPATR-ZERO-AFFINE-009
summary: Conversions and activations of both zeros
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 1]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
cases:
- rule: A zero keeps its sign in a floating type, and takes the offset in an integer one
  cases:
  - name: F322F16
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 1]}
  - name: F322BF16
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322BF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 1]}
  - name: QF322B8_PRE
    given: {a0: 0x3f2040000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-7 -7 -5]}
  - name: QF322HIF8_PRE
    given: {a0: 0x40000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0 0 2]}
  - name: QF322FP8_PRE
    given: {a0: 0x40000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0 -0 2]}
  - name: QF322F32_PRE
    given: {a0: 0x40000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 2]}
  - name: QF322F16_PRE
    given: {a0: 0x40000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 2]}
  - name: QF322BF16_PRE
    given: {a0: 0x40000000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 2]}
- rule: ReLU gives +0, and a slope keeps the sign
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 -1]}
  cases:
  - name: ReLU
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR ReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 0 0]}
  - name: LReLU
    given: {a0: 0x1f800}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 -0 -0.5]}
