id: PTO-AVS-TILE-TNEG-DEFINED-001
summary: "TNEG: unreadable sources"
instruction: TNEG
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP32
    run: |
      BSTART.VEC TNEG, FP32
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
  - name: the first source partly undefined, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0.5 3 1.5
            1.75 -1.25 _
    run: |
      BSTART.VEC TNEG, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
