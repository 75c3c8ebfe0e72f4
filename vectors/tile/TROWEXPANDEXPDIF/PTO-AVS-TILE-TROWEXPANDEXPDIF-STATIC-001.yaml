id: PTO-AVS-TILE-TROWEXPANDEXPDIF-STATIC-001
summary: "TROWEXPANDEXPDIF: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      rows: |
        -0.75 -2.5 -0.5
        -3 -2 -1.5
    U#1:
      dtype: FP16
      rows: |
        -0.75
        -3
cases:
- rule: TROWEXPANDEXPDIF is Mode 2, Function 11, for any hands and PEs
  tags: [numeric-profile]
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 3.5 0.5
            -1.5 1.75 -2
        U#1:
          dtype: FP16
          rows: |
            -1.5
            -3.5
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            0x52d3 148.375 0x4764
            0x4764 190.625 4.48
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            2.5 3.5 0.5
            -1.5 1.75 -2
        M#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            -1.5
            -3.5
        U#1: none
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0100
          ulps: 1
          rows: |
            0x52d3 148.375 0x4764
            0x4764 190.625 4.48
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x4f
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 2, 15, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an empty B.IOR
    breaks: no-ior
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          -0.75 0.5 2
          -2.5 -1.5 3.5
      U#1:
        dtype: FP16
        rows: |
          -1.5
          -1.25
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RNA
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
