id: PTO-AVS-TILE-TABS-DATR-001
summary: "TABS: the B.DATR fields that apply"
instruction: TABS
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        47 38 42
        43 -53 -17
expect: {fault: TileLegality}
cases:
- name: B.DATR ND2NZ
  run: |
    BSTART.VEC TABS, S16
    B.DATR ND2NZ, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR S16
  run: |
    BSTART.VEC TABS, S16
    B.DATR S16, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR LT
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR RNE
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero, RNE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR sat
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: B.DATR canonicalize
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero, canonicalize
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
