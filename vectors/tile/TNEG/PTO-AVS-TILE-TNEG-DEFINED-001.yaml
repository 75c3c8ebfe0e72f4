id: PTO-AVS-TILE-TNEG-DEFINED-001
summary: "TNEG: unreadable sources"
instruction: TNEG
origin: avs fill, with the model's results
run: |
  BSTART.VEC TNEG, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            17 21 42
            33 11 _
    expect: {fault: TileLegality}
