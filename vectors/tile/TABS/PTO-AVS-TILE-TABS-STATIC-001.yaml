id: PTO-AVS-TILE-TABS-STATIC-001
summary: "TABS: its selector"
instruction: TABS
origin: avs fill, with the model's results
cases:
- rule: TABS is Mode 0, Function 15, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32 5 51
            -57 -14 -33
    run: |
      BSTART.VEC TABS, S16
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
            32 5 51
            57 14 33
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -32 5 51
            -57 -14 -33
    run: |
      BSTART.VEC TABS, S16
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
            32 5 51
            57 14 33
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x0e
    run: BSTART.TEPL 0, 14, S16
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
  - name: selector 0x2f
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x4f
    run: BSTART.TEPL 2, 15, S16
