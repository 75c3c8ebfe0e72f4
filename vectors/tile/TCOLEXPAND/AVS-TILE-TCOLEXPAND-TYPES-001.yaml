id: AVS-TILE-TCOLEXPAND-TYPES-001
summary: "TCOLEXPAND: the types that it takes"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
rule: TCOLEXPAND takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: HiF8 is refused
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [2e-7]}
  run: |
    BSTART.SFU TCOLEXPAND, HiF8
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
    BSTART.SFU TCOLEXPAND, E2M1X2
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
    BSTART.SFU TCOLEXPAND, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
