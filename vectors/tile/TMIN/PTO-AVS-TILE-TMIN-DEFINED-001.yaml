id: PTO-AVS-TILE-TMIN-DEFINED-001
summary: "TMIN: unreadable sources"
instruction: TMIN
origin: avs fill, with the model's results
run: |
  BSTART.VEC TMIN, S16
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
            -14 -59 17
            -32 52 -43
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28 35 59
            -15 -33 43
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
            -28 35 59
            -15 -33 _
        U#1:
          dtype: S16
          rows: |
            -14 -59 17
            -32 52 -43
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28 35 59
            -15 -33 43
        U#1:
          dtype: S16
          rows: |
            -14 -59 17
            -32 52 _
