id: PTO-AVS-TILE-TCOLEXPANDEXPDIF-STATIC-001
summary: "TCOLEXPANDEXPDIF: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      rows: |
        -2 1.75 -0.5
        3 -0.75 1.5
    U#1: {dtype: FP16, rows: [-2 2.5 -1.75]}
cases:
- rule: TCOLEXPANDEXPDIF is Mode 2, Function 27, for any hands and PEs
  tags: [numeric-profile]
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 -1.25 -3.5
            3 -1.5 -1.75
        U#1: {dtype: FP16, rows: [-3 -3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
            12.18 0x48be 0.01831
            403.5 0x4764 0.1054
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            -0.5 -1.25 -3.5
            3 -1.5 -1.75
        N#1: {dtype: FP16, pe_mask: 0100, rows: [-3 -3.5 0.5]}
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0100
          ulps: 1
          rows: |
            12.18 0x48be 0.01831
            403.5 0x4764 0.1054
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5f
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 2, 31, FP16
  - name: selector 0x7b
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 27, FP16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an empty B.IOR
    breaks: no-ior
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
          -0.75 0.5 1.75
          1.25 1.5 -3.5
      U#1: {dtype: FP16, rows: [-1.75 3.5 2]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RNE
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
