id: PTO-AVS-BLOCK-TMATMUL-BIAS-EXEC-001
summary: "BSTART.TMATMUL.BIAS: its dimensions and two types"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1:
      dtype: S16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        41 3
        34 43
        48 7
    M#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        48 4 43 12
        32 8 34 16
    N#1: {dtype: S32, rows: [51 34 35 25]}
expect:
  tiles:
    T#1:
      dtype: S32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        2115 222 1900 565
        3059 514 2959 1121
        2579 282 2337 713
cases:
- name: sizes in GPRs
  given: {a0: 2, a1: 3, a2: 1}
  run: |
    BSTART.TMATMUL.BIAS S16
    B.DATR S8, Zero
    B.DIM a2, 1, ->LB2
    B.DIM a0, 1, ->LB0
    B.DIM a1, 1, ->LB1
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
- name: committed by the next BSTART
  run: |
    BSTART.TMATMUL.BIAS S16
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    C.BSTART.STD FALL
