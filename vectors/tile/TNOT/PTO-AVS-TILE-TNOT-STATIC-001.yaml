id: PTO-AVS-TILE-TNOT-STATIC-001
summary: "TNOT: its selector"
instruction: TNOT
origin: avs fill, with the model's results
cases:
- rule: TNOT is Mode 0, Function 16, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -23 43 -22
            58 -2 55
    run: |
      BSTART.VEC TNOT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            22 -44 21
            -59 1 -56
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -23 43 -22
            58 -2 55
    run: |
      BSTART.VEC TNOT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            22 -44 21
            -59 1 -56
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x30
    run: BSTART.TEPL 1, 16, S16
