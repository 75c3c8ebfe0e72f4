id: PTO-AVS-TILE-TEXP-STATIC-001
summary: "TEXP: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TEXP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      rows: |
        1.25 3 0.75
        -2 2.5 -1.75
cases:
- rule: TEXP is Mode 0, Function 18, for any hands and PEs
  tags: [numeric-profile]
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 2 -1.5
            3.5 3 -2.5
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            0.2866 0x4764 0.2231
            33.125 20.08 0.0821
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            -1.25 2 -1.5
            3.5 3 -2.5
        T#1: none
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0100
          ulps: 1
          rows: |
            0.2866 0x4764 0.2231
            33.125 20.08 0.0821
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x32
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 18, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          -1.5 -3.5 2.5
          -0.5 -3 -1.75
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR DN2ND
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR FP16
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR FP16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR GE
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR Zero, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TEXP, FP16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
