id: PTO-AVS-TILE-TORS-STATIC-001
summary: "TORS: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TORS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        39 -33 -29
        -48 -21 -32
cases:
- rule: TORS is Mode 1, Function 7, for any hands and PEs
  given: {a0: 39}
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 15 -23
            -5 39 -16
    run: |
      BSTART.VEC TORS, S16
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
            39 47 -17
            -1 39 -9
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            34 15 -23
            -5 39 -16
        T#1: none
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            39 47 -17
            -1 39 -9
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x2f
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x37
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 23, S16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 0xfff1}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.VEC TORS, S16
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
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given: {a0: 0xfff1}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.VEC TORS, S16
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
      BSTART.VEC TORS, S16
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
    a0: 0xffcc
    tiles:
      T#1:
        dtype: S16
        rows: |
          45 -23 4
          -44 -3 41
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.VEC TORS, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TORS, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR LT
    run: |
      BSTART.VEC TORS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR RNA
    run: |
      BSTART.VEC TORS, S16
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TORS, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TORS, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
