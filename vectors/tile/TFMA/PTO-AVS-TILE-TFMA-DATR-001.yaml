id: PTO-AVS-TILE-TFMA-DATR-001
summary: "TFMA: the B.DATR fields that apply"
instruction: TFMA
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        8 37 -51
        17 -49 -55
    U#1:
      dtype: S16
      rows: |
        -37 -6 -36
        -24 8 -7
    M#1:
      dtype: S16
      rows: |
        -53 -8 45
        34 49 3
expect: {fault: TileLegality}
cases:
- name: B.DATR DN2ND
  run: |
    BSTART.VEC TFMA, S16
    B.DATR DN2ND, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
- name: B.DATR S16
  run: |
    BSTART.VEC TFMA, S16
    B.DATR S16, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
- name: B.DATR LE
  run: |
    BSTART.VEC TFMA, S16
    B.DATR Zero, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
- name: B.DATR RTZ
  run: |
    BSTART.VEC TFMA, S16
    B.DATR Zero, RTZ
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
- name: B.DATR sat
  run: |
    BSTART.VEC TFMA, S16
    B.DATR Zero, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
- name: B.DATR canonicalize
  run: |
    BSTART.VEC TFMA, S16
    B.DATR Zero, canonicalize
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
