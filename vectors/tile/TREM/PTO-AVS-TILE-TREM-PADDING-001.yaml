id: PTO-AVS-TILE-TREM-PADDING-001
summary: "TREM: padding"
instruction: TREM
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region
given:
  tiles:
    T#1:
      dtype: S16
      pad: 0
      rows: |
        -44 18 10
        43 8 24
    U#1:
      dtype: S16
      pad: 0
      rows: |
        -21 59 57
        -31 -51 -28
cases:
- name: S16 padded with Zero
  run: |
    BSTART.SFU TREM, S16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        pad: 0
        rows: |
          -2 18 10
          -19 -43 -4
- name: S16 padded with Max
  run: |
    BSTART.SFU TREM, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        pad: 32767
        rows: |
          -2 18 10
          -19 -43 -4
- name: S16 padded with Min
  run: |
    BSTART.SFU TREM, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        pad: -32768
        rows: |
          -2 18 10
          -19 -43 -4
- name: S16 padded with Null
  run: |
    BSTART.SFU TREM, S16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -2 18 10
          -19 -43 -4
