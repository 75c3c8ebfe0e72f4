id: PTO-AVS-TILE-EXPDIF-STAGE3-DECODED-001
summary: "Both EXPDIF operations: the pairs of source and result types"
instruction: TROWEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The sources may widen to FP32, before the subtraction
  tags: [numeric-profile]
  cases:
  - name: TROWEXPANDEXPDIF FP16 to FP32
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x1000, 10 9 -9 -65504]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0.5, -1.5, 0x1b00]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP32, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], rows: [2.117 0x3da81c2e 0x4142eb7f 0x3e92b0c2, 0x417a4838 0x40ec7326 0x3e647c3c 0x408f7bee, 0x46ab7e9e 0x45fc5b7b 0x3900f688 0], pad: 0x7f7fffff, ulps: 1}
  - name: TROWEXPANDEXPDIF BF16 to FP32
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x3b80, 10 9 -9 0xff7f]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0.5, -1.5, 0x3ce0]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], rows: [2.117 0x3da81c2e 0x4142eb7f 0x3e92b0c2, 0x417a4838 0x40ec7326 0x3e647c3c 4.49923, 0x46a770ae 0x45f66423 0x38fbd404 0], pad: 0x7f7fffff, ulps: 1}
  - name: TROWEXPANDEXPDIF FP16 to FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x1000, 10 9 -9 -65504]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0.5, -1.5, 0x1b00]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP16, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [2.117 0.0821 12.18 0.2866, 15.64 0x4764 0.2231 4.48, 22032 8104 0x080b 0], pad: 65504, ulps: 1}
  - name: TROWEXPANDEXPDIF BF16 to BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x3b80, 10 9 -9 0xff7f]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0.5, -1.5, 0x3ce0]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR BF16, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x4007 0x3da8 12.1875 0.287, 15.625 7.375 0.223 4.46875, 22016 8096 0x3901 0], pad: 3.39e38, ulps: 1}
  - name: TROWEXPANDEXPDIF FP32 to FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.25 -2 3 -0.75, 1.25 0.5 -3 0x33800000, 10 9 -9 0xff7fffff]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0.5, -1.5, 0x34e00000]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR FP32, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [2.117 0x3da81c2e 0x4142eb7f 0x3e92b0c2, 0x417a4838 0x40ec7326 0x3e647c3c 0x408f69ff, 0x46ac14ee 0x45fd38ac 0x39016791 0], pad: 0x7f7fffff, ulps: 1}
  - name: TROWEXPANDEXPDIF inheriting
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [2.5 -3.5 -2, -1.5 -1.75 0.75]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [-0.5, -3.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [20.125 0.0498 0.223, 7.375 5.75 70], pad: 0xff7f, ulps: 1}
  - name: TROWEXPANDEXPDIF widening a signalling NaN
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [snan]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [nan], pad: 0}
  - name: TROWEXPANDEXPDIF FP16 widened first
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0x2000]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x3f810100], pad: 0}
  - name: TROWEXPANDEXPDIF BF16 widened first
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [1]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0x3b00]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x402da16e], pad: 0}
- rule: The result has no other type, and code 0 is FP64
  expect: {fault: TileLegality}
  cases:
  - name: TROWEXPANDEXPDIF FP16 to BF16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [2]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TROWEXPANDEXPDIF BF16 to FP16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [2]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TROWEXPANDEXPDIF FP32 to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TROWEXPANDEXPDIF FP16 to FP64
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [2]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP64, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: TROWEXPANDEXPDIF FP32 to TF32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The sources may widen to FP32, before the subtraction
  tags: [numeric-profile]
  cases:
  - name: TCOLEXPANDEXPDIF FP16 to FP32
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x1000 -65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0.5 -1.5 0x1b00]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], rows: [2.117 0x417a4838 0x46ab7e9e, 0x3da81c2e 0x40ec7326 0x45fc5b7b, 0x4142eb7f 0x3e647c3c 0x3900f688, 0x3e92b0c2 0x408f7bee 0], pad: 0x7f7fffff, ulps: 1}
  - name: TCOLEXPANDEXPDIF BF16 to FP32
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x3b80 0xff7f]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0.5 -1.5 0x3ce0]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], rows: [2.117 0x417a4838 0x46a770ae, 0x3da81c2e 0x40ec7326 0x45f66423, 0x4142eb7f 0x3e647c3c 0x38fbd404, 0x3e92b0c2 4.49923 0], pad: 0x7f7fffff, ulps: 1}
  - name: TCOLEXPANDEXPDIF FP16 to FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x1000 -65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0.5 -1.5 0x1b00]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [2.117 15.64 22032, 0.0821 0x4764 8104, 12.18 0.2231 0x080b, 0.2866 4.48 0], pad: 65504, ulps: 1}
  - name: TCOLEXPANDEXPDIF BF16 to BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x3b80 0xff7f]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0.5 -1.5 0x3ce0]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR BF16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x4007 15.625 22016, 0x3da8 7.375 8096, 12.1875 0.223 0x3901, 0.287 4.46875 0], pad: 3.39e38, ulps: 1}
  - name: TCOLEXPANDEXPDIF FP32 to FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.25 1.25 10, -2 0.5 9, 3 -3 -9, -0.75 0x33800000 0xff7fffff]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0.5 -1.5 0x34e00000]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [2.117 0x417a4838 0x46ac14ee, 0x3da81c2e 0x40ec7326 0x45fd38ac, 0x4142eb7f 0x3e647c3c 0x39016791, 0x3e92b0c2 0x408f69ff 0], pad: 0x7f7fffff, ulps: 1}
  - name: TCOLEXPANDEXPDIF inheriting
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [3 0.75 1.75, 1.5 2 3.5]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [1.25 3.5 3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [5.75 0.064 0.287, 1.28125 0.223 1.65], pad: 0xff7f, ulps: 1}
  - name: TCOLEXPANDEXPDIF widening a signalling NaN
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [snan]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [nan], pad: 0}
  - name: TCOLEXPANDEXPDIF FP16 widened first
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0x2000]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x3f810100], pad: 0}
  - name: TCOLEXPANDEXPDIF BF16 widened first
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [1]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0x3b00]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x402da16e], pad: 0}
- rule: The result has no other type, and code 0 is FP64
  expect: {fault: TileLegality}
  cases:
  - name: TCOLEXPANDEXPDIF FP16 to BF16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [2]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TCOLEXPANDEXPDIF BF16 to FP16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [2]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TCOLEXPANDEXPDIF FP32 to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TCOLEXPANDEXPDIF FP16 to FP64
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [2]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR FP64, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: TCOLEXPANDEXPDIF FP32 to TF32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
