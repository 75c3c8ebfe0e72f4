id: PTO-AVS-TILE-TCVT-CAPACITY-001
summary: "TCVT: large packed tiles"
instruction: TCVT
origin: avs fill, with the model's results
rule: All 16,384 elements of a packed tile are converted
cases:
- name: 8 KiB to 8 KiB
  given:
    tiles:
      T#1: {dtype: U4X2, shape: [128, 128], valid: [128, 128], cycle: 2 6 3 9 1 10 11 4 13 7 15 14 8}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR S4X2, Null, sat
    C.B.DIMI 128, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<8KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, shape: [128, 128], valid: [128, 128], cycle: 2 6 3 7 1 7 7 4 7*5}
- name: 8 KiB to 16 KiB
  given:
    tiles:
      T#1: {dtype: S4X2, shape: [128, 128], valid: [128, 128], cycle: 2 6 3 -7 1 -6 -5 4 -3 7 -1 -2 -8}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR S8, Null
    C.B.DIMI 128, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<16KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [128, 128], valid: [128, 128], cycle: 2 6 3 -7 1 -6 -5 4 -3 7 -1 -2 -8}
- name: 16 KiB to 8 KiB
  given:
    tiles:
      T#1: {dtype: U8, shape: [128, 128], valid: [128, 128], cycle: 34 102 51 153 17 170 187 68 221 119 255 238 136}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR U4X2, Null
    C.B.DIMI 128, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<8KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, shape: [128, 128], valid: [128, 128], cycle: 2 6 3 9 1 10 11 4 13 7 15 14 8}
