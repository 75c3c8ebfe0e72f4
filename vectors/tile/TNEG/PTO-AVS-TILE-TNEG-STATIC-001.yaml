id: PTO-AVS-TILE-TNEG-STATIC-001
summary: "TNEG: its selector"
instruction: TNEG
origin: avs fill, with the model's results
cases:
- rule: TNEG is Mode 0, Function 17, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 -11 -35
            10 57 13
    run: |
      BSTART.VEC TNEG, S16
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
            -40 11 35
            -10 -57 -13
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            40 -11 -35
            10 57 13
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -40 11 35
            -10 -57 -13
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x19
    run: BSTART.TEPL 0, 25, S16
  - name: selector 0x31
    run: BSTART.TEPL 1, 17, S16
