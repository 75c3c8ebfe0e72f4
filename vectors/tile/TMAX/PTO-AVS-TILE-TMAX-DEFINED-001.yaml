id: PTO-AVS-TILE-TMAX-DEFINED-001
summary: "TMAX: unreadable sources"
instruction: TMAX
origin: avs fill, with the model's results
run: |
  BSTART.VEC TMAX, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -16 -44 -3
            54 -27 40
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 -38 41
            18 4 -14
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 -38 41
            18 4 _
        U#1:
          dtype: S16
          rows: |
            -16 -44 -3
            54 -27 40
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 -38 41
            18 4 -14
        U#1:
          dtype: S16
          rows: |
            -16 -44 -3
            54 -27 _
