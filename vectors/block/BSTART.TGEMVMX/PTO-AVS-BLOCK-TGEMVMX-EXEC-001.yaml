id: PTO-AVS-BLOCK-TGEMVMX-EXEC-001
summary: "BSTART.TGEMVMX: its dimensions and two types; inputs without scales"
instruction: BSTART.TGEMVMX
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -2]}
    M#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        -1.25 -1.5 0.5 0.75
        2.5 2 1.75 -3.5
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  given:
    tiles:
      N#1: {dtype: E8M0, rows: [2 8 1 0.25]}
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-5.625 -11 -4.375 0x3fb60000]}
  cases:
  - name: sizes in GPRs
    given: {a1: 3, a2: 1}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E4M3, Zero
      B.DIM a2, 1, ->LB2
      B.DIM a0, 1, ->LB0
      B.DIM a1, 1, ->LB1
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: committed by the next BSTART
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      C.BSTART.STD FALL
- rule: Inputs of 16 bits have no scales
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -1.5 2.5
            -0.75 3.5 2
    run: |
      BSTART.TGEMVMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-10.875 13.25 -2.5]}
  - name: BF16 by FP16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 3.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 3 0.75
            -1.75 -1.25 2
    run: |
      BSTART.TGEMVMX BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.875 -8.875 5.875]}
