id: PTO-AVS-TILE-TCMP-STATIC-001
summary: "TCMP: its selector"
instruction: TCMP
origin: avs fill, with the model's results
cases:
- rule: TCMP is Mode 0, Function 13, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            55 -47 42
            -50 13 56
        U#1:
          dtype: S16
          rows: |
            30 54 -58
            26 16 -38
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 0
            1 1 0
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            30 54 -58
            26 16 -38
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            55 -47 42
            -50 13 56
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, T#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0100
          pad: 0
          rows: |
            0 1 0
            1 1 0
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x05
    run: BSTART.TEPL 0, 5, S16
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, S16
