id: PTO-AVS-BLOCK-TMATMUL-ACC-INDEX-021
summary: "TMATMUL_ACC: accumulator register"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -2.5 1.5]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25 -0.75 -1.5]}
cases:
- rule: C is read, and its register's number may not equal the code of the result's hand
  tags: [numeric-profile]
  cases:
  - name: T#1 to hand U
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-6.125 0.125 6.75]}
- rule: C is read, and its register's number may not equal the code of the result's hand
  tags: [absolute-tiles, version-specific]
  breaks: accumulator-not-result-hand
  cases:
  - name: T#1 to hand T
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
