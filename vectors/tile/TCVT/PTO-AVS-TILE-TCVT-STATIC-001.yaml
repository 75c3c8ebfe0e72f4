id: PTO-AVS-TILE-TCVT-STATIC-001
summary: "TCVT: its selector"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: TCVT is Mode 0, Function 27, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            42 18 -16
            4 -35 15
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          rows: |
            42 18 -16
            4 -35 15
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            42 18 -16
            4 -35 15
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            42 18 -16
            4 -35 15
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x19
    run: BSTART.TEPL 0, 25, S16
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
