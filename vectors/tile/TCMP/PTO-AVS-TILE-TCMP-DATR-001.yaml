id: PTO-AVS-TILE-TCMP-DATR-001
summary: "TCMP: the B.DATR fields that apply"
instruction: TCMP
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        8 -22 -5
        -7 -18 -33
    U#1:
      dtype: S16
      rows: |
        -2 21 24
        16 43 -37
expect: {fault: TileLegality}
cases:
- name: B.DATR ND2NZ
  run: |
    BSTART.VEC TCMP, S16
    B.DATR ND2NZ, Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: B.DATR S16
  run: |
    BSTART.VEC TCMP, S16
    B.DATR S16, Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: B.DATR RTZ
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT, RTZ
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: B.DATR sat
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: B.DATR canonicalize
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT, canonicalize
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
