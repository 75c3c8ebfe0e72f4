id: PTO-AVS-TILE-TCMPS-MASK-001
summary: "TCMPS: predicates and data kept apart"
instruction: TCMPS
origin: avs fill, with the model's results
rule: A mask is a packed predicate, and data is not
breaks: source-type
cases:
- name: first source of the other kind
  given:
    a0: 23
    tiles:
      T#1:
        dtype: PRED
        shape: [32, 4]
        rows: |
          1 0 1
          1 1 0
  run: |
    BSTART.VEC TCMPS, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
