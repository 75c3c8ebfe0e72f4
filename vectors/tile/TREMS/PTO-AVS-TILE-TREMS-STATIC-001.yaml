id: PTO-AVS-TILE-TREMS-STATIC-001
summary: "TREMS: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TREMS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        55 -38 26
        3 -42 36
cases:
- rule: TREMS is Mode 1, Function 4, for any hands and PEs
  cases:
  - name: its selector
    given:
      a0: 53
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 40 17
            -28 -59 15
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            7 40 17
            25 47 15
  - name: other registers
    given:
      s8: 53
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -46 40 17
            -28 -59 15
        T#1: none
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      B.IOT N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            7 40 17
            25 47 15
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x34
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 20, S16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 0xffd8}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given: {a0: 0xffd8}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    a0: 0xffcf
    tiles:
      T#1:
        dtype: S16
        rows: |
          -56 -7 -42
          -3 31 -25
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.SFU TREMS, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.SFU TREMS, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
