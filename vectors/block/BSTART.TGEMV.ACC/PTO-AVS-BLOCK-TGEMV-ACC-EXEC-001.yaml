id: PTO-AVS-BLOCK-TGEMV-ACC-EXEC-001
summary: "BSTART.TGEMV.ACC: its dimensions and two types"
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [48 47 23 19]}
    M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [11 4]}
    N#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        10 21 16 17
        53 15 32 51
expect:
  tiles:
    T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [370 338 327 410]}
cases:
- name: sizes in GPRs
  given: {a1: 3, a2: 1}
  run: |
    BSTART.TGEMV.ACC S16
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
    BSTART.TGEMV.ACC S16
    B.DATR S8, Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    C.BSTART.STD FALL
