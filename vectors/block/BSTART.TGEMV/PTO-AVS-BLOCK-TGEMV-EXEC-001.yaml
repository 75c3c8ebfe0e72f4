id: PTO-AVS-BLOCK-TGEMV-EXEC-001
summary: "BSTART.TGEMV: its dimensions and two types"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [37 58]}
    M#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        43 8 53 24
        49 13 28 12
expect:
  tiles:
    N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [4433 1050 3585 1584]}
cases:
- name: sizes in GPRs
  given: {a1: 3, a2: 1}
  run: |
    BSTART.TGEMV S16
    B.DATR S8, Zero
    B.DIM a2, 1, ->LB2
    B.DIM a0, 1, ->LB0
    B.DIM a1, 1, ->LB1
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
- name: committed by the next BSTART
  run: |
    BSTART.TGEMV S16
    B.DATR S8, Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    C.BSTART.STD FALL
