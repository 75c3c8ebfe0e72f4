id: PTO-AVS-TILE-TFMA-STATIC-001
summary: "TFMA: its selector"
instruction: TFMA
origin: avs fill, with the model's results
cases:
- rule: TFMA is Mode 0, Function 28, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            2 -52 -30
            -39 -14 54
        U#1:
          dtype: S16
          rows: |
            45 -2 -16
            -29 51 33
        M#1:
          dtype: S16
          rows: |
            53 34 25
            -54 -23 -43
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          rows: |
            143 138 505
            1077 -737 1739
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            45 -2 -16
            -29 51 33
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            2 -52 -30
            -39 -14 54
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            53 34 25
            -54 -23 -43
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, U#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            143 138 505
            1077 -737 1739
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, S16
  - name: selector 0x1e
    run: BSTART.TEPL 0, 30, S16
  - name: selector 0x3c
    run: BSTART.TEPL 1, 28, S16
