id: PTO-AVS-BLOCK-TMATMUL-PRESENCE-001
summary: "BSTART.TMATMUL: right type code"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: FP32
      shape: [16, 2]
      layout: CUBE_M16
      rows: |
        0.5 1.25
        -3 2.5
    M#1:
      dtype: FP32
      shape: [4, 8]
      layout: CUBE_N8
      rows: |
        1.25 -1.5 -0.5
        1.75 3.5 2
cases:
- rule: Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits
  tags: [numeric-profile]
  expect:
    tiles:
      N#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          2.8125 3.625 2.25
          0.625 13.25 6.5
  cases:
  - name: no B.DATR
    run: |
      BSTART.TMATMUL FP32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: B.DATR FP32
    run: |
      BSTART.TMATMUL FP32
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits
  tags: [numeric-profile, version-specific]
  cases:
  - name: code 31
    run: |
      BSTART.TMATMUL FP32
      B.DATR Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.8125 3.625 2.25
            0.625 13.25 6.5
- rule: Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits
  breaks: type-accepted
  cases:
  - name: code 0
    run: |
      BSTART.TMATMUL FP32
      B.DATR FP64, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
