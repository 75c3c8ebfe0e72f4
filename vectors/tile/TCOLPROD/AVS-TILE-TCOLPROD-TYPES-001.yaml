id: AVS-TILE-TCOLPROD-TYPES-001
summary: "TCOLPROD: the types that it takes"
instruction: TCOLPROD
origin: avs fill, with the model's results
rule: TCOLPROD takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E2M3 is refused
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [0.125]}
  run: |
    BSTART.SFU TCOLPROD, E2M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: E2M1X2 is refused
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [0.5]}
  run: |
    BSTART.SFU TCOLPROD, E2M1X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: S4X2 is refused
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [1]}
  run: |
    BSTART.SFU TCOLPROD, S4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
