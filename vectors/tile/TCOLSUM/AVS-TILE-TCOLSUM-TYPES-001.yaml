id: AVS-TILE-TCOLSUM-TYPES-001
summary: "TCOLSUM: the types that it takes"
instruction: TCOLSUM
origin: avs fill, with the model's results
rule: TCOLSUM takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: HiF8 is refused
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [2e-7]}
  run: |
    BSTART.SFU TCOLSUM, HiF8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: HiF4X2 is refused
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [0.25]}
  run: |
    BSTART.SFU TCOLSUM, HiF4X2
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
    BSTART.SFU TCOLSUM, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
