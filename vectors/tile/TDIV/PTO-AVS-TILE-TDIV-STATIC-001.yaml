id: PTO-AVS-TILE-TDIV-STATIC-001
summary: "TDIV: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        30 21 -59
        -50 -34 42
    U#1:
      dtype: S16
      rows: |
        40 -58 -10
        -15 5 38
cases:
- rule: TDIV is Mode 0, Function 3, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -7 -26 28
            -45 59 -16
        U#1:
          dtype: S16
          rows: |
            11 -54 3
            13 38 -50
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            0 0 9
            -3 1 0
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -7 -26 28
            -45 59 -16
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            11 -54 3
            13 38 -50
        U#1: none
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            0 0 9
            -3 1 0
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TDIV, S16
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
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TDIV, S16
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
        dtype: S16
        rows: |
          51 -54 -43
          30 -22 19
      U#1:
        dtype: S16
        rows: |
          34 -52 40
          -20 17 -28
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.SFU TDIV, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.SFU TDIV, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR LE
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RNA
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
