id: PTO-AVS-BLOCK-TMATMUL-EXEC-001
summary: "BSTART.TMATMUL: its dimensions and two types"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1:
      dtype: S16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        16 3
        14 44
        36 31
    M#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        44 36 20 18
        26 13 30 37
expect:
  tiles:
    N#1:
      dtype: S32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        782 615 410 399
        1760 1076 1600 1880
        2390 1699 1650 1795
cases:
- name: sizes in GPRs
  given: {a0: 2, a1: 3, a2: 1}
  run: |
    BSTART.TMATMUL S16
    B.DATR S8, Zero
    B.DIM a2, 1, ->LB2
    B.DIM a0, 1, ->LB0
    B.DIM a1, 1, ->LB1
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
- name: committed by the next BSTART
  run: |
    BSTART.TMATMUL S16
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    C.BSTART.STD FALL
