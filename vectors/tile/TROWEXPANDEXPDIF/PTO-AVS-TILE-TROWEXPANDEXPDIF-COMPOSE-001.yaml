id: PTO-AVS-TILE-TROWEXPANDEXPDIF-COMPOSE-001
summary: "TROWEXPANDEXPDIF: awkward values of FP32, FP16, BF16"
instruction: TROWEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The difference is rounded, and its exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x33800000, 10 9 -9 0xff7fffff]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0.5, -1.5, 0x34e00000]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [2.117 0x3da81c2e 0x4142eb7f 0x3e92b0c2, 0x417a4838 0x40ec7326 0x3e647c3c 0x408f69ff, 0x46ac14ee 0x45fd38ac 0x39016791 0], pad: 0, ulps: 1}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x1000, 10 9 -9 -65504]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0.5, -1.5, 0x1b00]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [2.117 0.0821 12.18 0.2866, 15.64 0x4764 0.2231 4.48, 22032 8104 0x080b 0], pad: 65504, ulps: 1}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x3b80, 10 9 -9 0xff7f]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0.5, -1.5, 0x3ce0]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x4007 0x3da8 12.1875 0.287, 15.625 7.375 0.223 4.46875, 22016 8096 0x3901 0], pad: 0xff7f, ulps: 1}
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  tags: [numeric-profile]
  cases:
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.5 inf -inf 0xffc00001, inf 1 snan -inf]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1.5, inf]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [1 inf 0 nan, nan 0 nan 0]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.5 inf -inf 0xfe01, inf 1 snan -inf]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1.5, inf]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [1 inf 0 nan, nan 0 nan 0]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.5 inf -inf 0xffc1, inf 1 snan -inf]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1.5, inf]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [1 inf 0 nan, nan 0 nan 0]}
