id: PTO-AVS-BLOCK-TMATMUL-SHARED-ZERO-016
summary: "TMATMUL: zero mask, matrix header"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            10 46
            29 40
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            26 20 12
            8 24 58
    run: |
      BSTART.TMATMUL S16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMUL S16
      B.DATR S16, Zero, sat, canonicalize
      B.FPATR
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>
      BSTOP
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [14]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [45]}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
    expect: {}
