id: PTO-AVS-BLOCK-TGEMVMX-BIAS-EXEC-001
summary: "BSTART.TGEMVMX.BIAS: its dimensions and two types"
instruction: BSTART.TGEMVMX.BIAS
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: FP32, rows: [3 1.5 3.5 -0.5]}
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 1.5]}
    M#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        -0.75 -2 -2.5 -1.75
        -1.25 -0.5 1.5 3.5
    N#1: {dtype: E8M0, rows: [4 0.5 0.25 8]}
expect:
  tiles:
    U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-15 -2.375 1.875 -7.5]}
cases:
- name: sizes in GPRs
  given: {a1: 3, a2: 1}
  run: |
    BSTART.TGEMVMX.BIAS FP16
    B.DATR E4M3, Zero
    B.DIM a2, 1, ->LB2
    B.DIM a0, 1, ->LB0
    B.DIM a1, 1, ->LB1
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
    BSTOP
- name: committed by the next BSTART
  run: |
    BSTART.TGEMVMX.BIAS FP16
    B.DATR E4M3, Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
    C.BSTART.STD FALL
