id: PTO-AVS-BLOCK-B-DIM-GPR-BOUNDARY-001
summary: B.DIM reads only GPRs
instruction: B.DIM
origin: avs fill, with the model's results
cases:
- rule: Any GPR can be the base
  expect:
    tiles:
      T#1: {dtype: U8, rows: [0 0 0]}
  cases:
  - name: sp
    given: {sp: 2}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM sp, 1, ->LB0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a7
    given: {a7: 2}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM a7, 1, ->LB0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: ra
    given: {ra: 2}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM ra, 1, ->LB0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: x3
    given: {x3: 2}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM x3, 1, ->LB0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: A queue entry cannot, even where it is available
  breaks: field-not-reserved
  given: {t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: code 24
    run: BSTART.VEC TADD, U32; 0x001c0043
  - name: code 25
    run: BSTART.VEC TADD, U32; 0x001c9043
  - name: code 26
    run: BSTART.VEC TADD, U32; 0x001d2043
  - name: code 27
    run: BSTART.VEC TADD, U32; 0x001d8043
  - name: code 28
    run: BSTART.VEC TADD, U32; 0x001e1043
  - name: code 29
    run: BSTART.VEC TADD, U32; 0x001ea043
  - name: code 30
    run: BSTART.VEC TADD, U32; 0x001f0043
  - name: code 31
    run: BSTART.VEC TADD, U32; 0x001f9043
