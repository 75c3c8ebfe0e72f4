id: PTO-AVS-TILE-TRELU-DATR-001
summary: "TRELU: the B.DATR fields that apply"
instruction: TRELU
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        30 45 14
        -13 -24 19
expect: {fault: TileLegality}
cases:
- name: B.DATR ND2NZ
  run: |
    BSTART.VEC TRELU, S16
    B.DATR ND2NZ, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR S16
  run: |
    BSTART.VEC TRELU, S16
    B.DATR S16, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR GE
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Zero, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR RTM
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Zero, RTM
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR sat
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Zero, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR canonicalize
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Zero, canonicalize
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
