id: PTO-AVS-BLOCK-TMATMULMX-ACC-EXEC-001
summary: "BSTART.TMATMULMX.ACC: its dimensions and two types"
instruction: BSTART.TMATMULMX.ACC
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E8M0, rows: [8 4 1 0.5]}
    U#1:
      dtype: FP32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        -0.75 0.75 1.5 2.5
        3 0.5 2 2.5
        1.75 2 1.25 1.5
    M#1:
      dtype: FP16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        0.5 2
        1.25 1.75
        -0.75 2.5
    N#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        -3 -1.75 1.25 -1.5
        -0.75 -2 -3.5 0.5
expect:
  tiles:
    U#2:
      dtype: FP32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        -24.75 -18.75 -4.875 2.625
        -37.5 -22.25 -2.5625 2
        4.75 -12.75 -8.4375 2.6875
cases:
- name: sizes in GPRs
  given: {a0: 2, a1: 3, a2: 1}
  run: |
    BSTART.TMATMULMX.ACC FP16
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
    BSTART.TMATMULMX.ACC FP16
    B.DATR E4M3, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
    C.BSTART.STD FALL
