id: PTO-AVS-TILE-TRELU-STATIC-001
summary: "TRELU: its selector"
instruction: TRELU
origin: avs fill, with the model's results
cases:
- rule: TRELU is Mode 0, Function 23, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -7 22 -45
            59 -12 -37
    run: |
      BSTART.VEC TRELU, S16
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
            0 22 0
            59 0 0
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -7 22 -45
            59 -12 -37
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            0 22 0
            59 0 0
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
  - name: selector 0x37
    run: BSTART.TEPL 1, 23, S16
