id: AVS-TILE-TROWEXPANDSUB-TYPES-001
summary: "TROWEXPANDSUB: the types that it takes"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
rule: TROWEXPANDSUB takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E2M3 is refused
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [0.125]}
      U#1: {dtype: E2M3, rows: [0.125]}
  run: |
    BSTART.SFU TROWEXPANDSUB, E2M3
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
    BSTART.SFU TROWEXPANDSUB, E1M2X2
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
    BSTART.SFU TROWEXPANDSUB, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
