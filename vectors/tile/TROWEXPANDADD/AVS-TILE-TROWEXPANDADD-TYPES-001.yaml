id: AVS-TILE-TROWEXPANDADD-TYPES-001
summary: "TROWEXPANDADD: the types that it takes"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
rule: TROWEXPANDADD takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E8M0 is refused
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [1e-38]}
      U#1: {dtype: E8M0, rows: [1e-38]}
  run: |
    BSTART.SFU TROWEXPANDADD, E8M0
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: HiF4X2 is refused
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [0.25]}
      U#1: {dtype: HiF4X2, rows: [0.25]}
  run: |
    BSTART.SFU TROWEXPANDADD, HiF4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U4X2 is refused
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
      U#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDADD, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
