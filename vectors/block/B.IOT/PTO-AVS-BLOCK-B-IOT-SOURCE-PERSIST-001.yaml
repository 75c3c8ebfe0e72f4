id: PTO-AVS-BLOCK-B-IOT-SOURCE-PERSIST-001
summary: A source outlives its last binding
instruction: B.IOT
origin: avs fill, with the model's results
rule: "`last` ends the list of bindings, not the life of a source"
cases:
- name: one source
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -17 -40 25
          -42 -57 -9
  run: |
    BSTART.VEC TNOT, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTOP
    BSTART.VEC TNOT, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          16 39 -26
          41 56 8
      N#1:
        dtype: S32
        rows: |
          16 39 -26
          41 56 8
- name: two sources
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -21 -4 -19
          -28 45 -59
      U#1:
        dtype: S32
        rows: |
          -33 45 -15
          -37 12 22
  run: |
    BSTART.VEC TSUB, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
    BSTART.VEC TSUB, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          12 -49 -4
          9 33 -81
      N#1:
        dtype: S32
        rows: |
          12 -49 -4
          9 33 -81
- name: a source alone
  given:
    a0: 0x400
    a1: 10
    tiles:
      T#1:
        dtype: U16
        rows: |
          39 14 23
          34 38 45
  run: |
    BSTART.TSTORE U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT T#1, mask=1111, <last>
    BSTOP
    BSTART.VEC TNOT, U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    memory: {0x400: 27000e0017000000 0000220026002d}
    tiles:
      U#1:
        dtype: U16
        rows: |
          65496 65521 65512
          65501 65497 65490
