id: PTO-AVS-BLOCK-TGEMV-BIAS-EXEC-001
summary: "BSTART.TGEMV.BIAS: its dimensions and two types"
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [41 23]}
    M#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        4 22 19 53
        39 46 20 24
    N#1: {dtype: S32, rows: [57 39 20 56]}
expect:
  tiles:
    T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [1118 1999 1259 2781]}
cases:
- name: sizes in GPRs
  given: {a1: 3, a2: 1}
  run: |
    BSTART.TGEMV.BIAS S16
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
    BSTART.TGEMV.BIAS S16
    B.DATR S8, Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    C.BSTART.STD FALL
