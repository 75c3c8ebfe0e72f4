id: PTO-AVS-BLOCK-TMATMULMX-EXEC-001
summary: "BSTART.TMATMULMX: its dimensions and two types; inputs without scales"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: FP16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        2 -1.25
        -1.75 -1.5
        3 3.5
    M#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        2.5 0.75 -3.5 -2
        1.75 1.5 -3 -0.5
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  given:
    tiles:
      N#1: {dtype: E8M0, rows: [8 4 2 0.5]}
  expect:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          22.5 -1.5 -6.5 -1.6875
          -56 -14.25 21.25 2.125
          109 30 -42 -3.875
  cases:
  - name: sizes in GPRs
    given: {a0: 2, a1: 3, a2: 1}
    run: |
      BSTART.TMATMULMX FP16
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
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      C.B.DIMI 3, ->LB0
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
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 2.5
            2 -0.5
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 0.5 -1.75
            0.75 1.5 -3
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            6.25 4.625 0xc1290000
            4.625 0.25 -2
  - name: BF16 by FP16
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 1.5
            -1.25 -1.75
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 0.5 1.75
            -1.25 -3 2
    run: |
      BSTART.TMATMULMX BF16
      B.DATR FP16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            6.875 -2.75 9.125
            -0.9375 4.625 -5.6875
