id: PTO-AVS-TILE-TTRI-STATIC-001
summary: "TTRI: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TTRI
origin: avs fill, with the model's results
cases:
- rule: TTRI is Mode 3, Function 7, for any hands and PEs
  cases:
  - name: its selector
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 1*4
            0 0 1 1 1
            0 0 0 1 1
  - name: other registers
    given: {a3: 1, s4: 1, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s4, a3
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            0 1*4
            0 0 1 1 1
            0 0 0 1 1
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x77
    run: BSTART.TEPL 3, 23, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 1, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1, ->a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 1, a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.SFU TTRI, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.SFU TTRI, S16
      B.DATR S16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR Max
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR LT
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Zero, LT
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR RHB
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Zero, RHB
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Zero, sat
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
