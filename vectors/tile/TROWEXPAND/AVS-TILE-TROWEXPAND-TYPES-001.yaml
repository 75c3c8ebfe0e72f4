id: AVS-TILE-TROWEXPAND-TYPES-001
summary: "TROWEXPAND: the types that it takes"
instruction: TROWEXPAND
origin: avs fill, with the model's results
rule: TROWEXPAND takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E3M2 is refused
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [0.0625]}
  run: |
    BSTART.SFU TROWEXPAND, E3M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: E1M2X2 is refused
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [0.25]}
  run: |
    BSTART.SFU TROWEXPAND, E1M2X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: U4X2 is refused
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.SFU TROWEXPAND, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
