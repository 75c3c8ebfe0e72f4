id: PTO-AVS-TILE-TCOLEXPANDEXPDIF-COMPOSE-001
summary: "TCOLEXPANDEXPDIF: awkward values of FP32, FP16, BF16"
instruction: TCOLEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The difference is rounded, and its exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x33800000 0xff7fffff]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0.5 -1.5 0x34e00000]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [2.117 0x417a4838 0x46ac14ee, 0x3da81c2e 0x40ec7326 0x45fd38ac, 0x4142eb7f 0x3e647c3c 0x39016791, 0x3e92b0c2 0x408f69ff 0], ulps: 1}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x1000 -65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0.5 -1.5 0x1b00]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [2.117 15.64 22032, 0.0821 0x4764 8104, 12.18 0.2231 0x080b, 0.2866 4.48 0], pad: 65504, ulps: 1}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x3b80 0xff7f]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0.5 -1.5 0x3ce0]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x4007 15.625 22016, 0x3da8 7.375 8096, 12.1875 0.223 0x3901, 0.287 4.46875 0], pad: 0xff7f, ulps: 1}
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  tags: [numeric-profile]
  cases:
  - name: special values of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [1.5 inf, inf 1, -inf snan, 0xffc00001 -inf]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [1.5 inf]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], rows: [1 nan, inf 0, 0 nan, nan 0]}
  - name: special values of FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 2], rows: [1.5 inf, inf 1, -inf snan, 0xfe01 -inf]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [1.5 inf]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [32, 2], rows: [1 nan, inf 0, 0 nan, nan 0]}
  - name: special values of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 2], rows: [1.5 inf, inf 1, -inf snan, 0xffc1 -inf]}
        U#1: {dtype: BF16, shape: [32, 2], rows: [1.5 inf]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [32, 2], rows: [1 nan, inf 0, 0 nan, nan 0]}
