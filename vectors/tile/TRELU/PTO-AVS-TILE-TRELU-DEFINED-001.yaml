id: PTO-AVS-TILE-TRELU-DEFINED-001
summary: "TRELU: unreadable sources"
instruction: TRELU
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    run: |
      BSTART.VEC TRELU, U16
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
  - name: the first source partly undefined, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.75 -1.25 -1.5
            -0.75 -3 _
    run: |
      BSTART.VEC TRELU, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
