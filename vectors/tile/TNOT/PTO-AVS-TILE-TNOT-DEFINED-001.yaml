id: PTO-AVS-TILE-TNOT-DEFINED-001
summary: "TNOT: unreadable sources"
instruction: TNOT
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    run: |
      BSTART.VEC TNOT, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            24 35 15
            14 25 _
    run: |
      BSTART.VEC TNOT, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
