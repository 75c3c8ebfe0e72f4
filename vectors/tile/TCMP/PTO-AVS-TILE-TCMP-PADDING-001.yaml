id: PTO-AVS-TILE-TCMP-PADDING-001
summary: "TCMP: padding"
instruction: TCMP
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        55 25 12
        -49 22 30
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        42 48 -41
        56 57 33
cases:
- name: S16 padded with Zero
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pad: 0
        rows: |
          1 0 1
          0 0 0
- name: S16 padded with Max
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Max, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pad: 1
        rows: |
          1 0 1
          0 0 0
- name: S16 padded with Min
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Min, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pad: 0
        rows: |
          1 0 1
          0 0 0
- name: S16 padded with Null
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Null, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          1 0 1
          0 0 0
