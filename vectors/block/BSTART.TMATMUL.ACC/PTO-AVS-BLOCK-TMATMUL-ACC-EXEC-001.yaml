id: PTO-AVS-BLOCK-TMATMUL-ACC-EXEC-001
summary: "BSTART.TMATMUL.ACC: its dimensions and two types"
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
given:
  tiles:
    U#1:
      dtype: S32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        31 4 26 55
        51 38 23 18
        39 8 5 34
    M#1:
      dtype: S16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        59 53
        14 19
        31 3
    N#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        14 22 32 8
        41 11 24 55
expect:
  tiles:
    T#1:
      dtype: S32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        3030 1885 3186 3442
        1026 555 927 1175
        596 723 1069 447
cases:
- name: sizes in GPRs
  given: {a0: 2, a1: 3, a2: 1}
  run: |
    BSTART.TMATMUL.ACC S16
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
    BSTART.TMATMUL.ACC S16
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    C.BSTART.STD FALL
