id: AVS-TILE-TCOLEXPANDADD-TYPES-001
summary: "TCOLEXPANDADD: the types that it takes"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
rule: TCOLEXPANDADD takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: HiF8 is refused
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [2e-7]}
      U#1: {dtype: HiF8, rows: [2e-7]}
  run: |
    BSTART.SFU TCOLEXPANDADD, HiF8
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
    BSTART.SFU TCOLEXPANDADD, HiF4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S4X2 is refused
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [1]}
      U#1: {dtype: S4X2, rows: [1]}
  run: |
    BSTART.SFU TCOLEXPANDADD, S4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
