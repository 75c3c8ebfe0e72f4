id: AVS-TILE-TCOLEXPANDMUL-TYPES-001
summary: "TCOLEXPANDMUL: the types that it takes"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
rule: TCOLEXPANDMUL takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E3M2 is refused
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [0.0625]}
      U#1: {dtype: E3M2, rows: [0.0625]}
  run: |
    BSTART.SFU TCOLEXPANDMUL, E3M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E1M2X2 is refused
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [0.25]}
      U#1: {dtype: E1M2X2, rows: [0.25]}
  run: |
    BSTART.SFU TCOLEXPANDMUL, E1M2X2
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
    BSTART.SFU TCOLEXPANDMUL, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
