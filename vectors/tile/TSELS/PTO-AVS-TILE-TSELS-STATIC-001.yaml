id: PTO-AVS-TILE-TSELS-STATIC-001
summary: "TSELS: its selector; the B.DATR fields that apply"
instruction: TSELS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: PRED
      shape: [16, 4]
      rows: |
        0 1 1
        0 0 1
cases:
- rule: TSELS is Mode 1, Function 26, for any hands and PEs
  cases:
  - name: its selector
    given:
      a0: 0xffd5
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 1 0
            1 0 0
        U#1:
          dtype: S16
          rows: |
            41 36 22
            -44 5 -15
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            41 36 -43
            -44 -43 -43
  - name: other registers
    given:
      a7: 0xffd5
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            41 36 22
            -44 5 -15
        N#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            1 1 0
            1 0 0
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT N#1, T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            41 36 -43
            -44 -43 -43
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x32
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 18, S16
  - name: selector 0x38
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 24, S16
  - name: selector 0x3e
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 30, S16
  - name: selector 0x7a
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 3, 26, S16
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    a0: 55
    tiles:
      U#1:
        dtype: S16
        rows: |
          4 -22 49
          50 5 2
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR DN2ND
    run: |
      BSTART.VEC TSELS, S16
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TSELS, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR GT
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RNA
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
