id: AVS-TILE-TDIVS-TYPES-001
summary: "TDIVS: the types that it takes"
instruction: TDIVS
origin: avs fill, with the model's results
rule: TDIVS takes no other type
breaks: type-accepted
given: {a0: 1}
expect: {fault: TileLegality}
cases:
- name: HiF8 is refused
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [2e-7]}
  run: |
    BSTART.SFU TDIVS, HiF8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: HiF4X2 is refused
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [0.25]}
  run: |
    BSTART.SFU TDIVS, HiF4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: S4X2 is refused
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [1]}
  run: |
    BSTART.SFU TDIVS, S4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
