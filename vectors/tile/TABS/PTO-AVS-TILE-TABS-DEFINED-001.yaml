id: PTO-AVS-TILE-TABS-DEFINED-001
summary: "TABS: unreadable sources"
instruction: TABS
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    run: |
      BSTART.VEC TABS, S16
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
  - name: the first source partly undefined, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 1.25 3.5
            -0.75 2 _
    run: |
      BSTART.VEC TABS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
