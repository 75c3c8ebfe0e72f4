id: PTO-AVS-TILE-TCMPS-STATIC-001
summary: "TCMPS: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TCMPS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -14 38 37
        40 -32 51
cases:
- rule: TCMPS is Mode 1, Function 13, for any hands and PEs
  cases:
  - name: its selector
    given:
      a0: 0xffee
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 9 39
            25 3 -8
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0
            0 0 0
  - name: other registers
    given:
      s3: 0xffee
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            40 9 39
            25 3 -8
        T#1: none
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s3
      B.IOT U#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0100
          pad: 0
          rows: |
            0 0 0
            0 0 0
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
  - name: selector 0x3d
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 1, 29, S16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 0xffc7}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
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
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given: {a0: 0xffc7}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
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
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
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
    a0: 0xffe5
    tiles:
      T#1:
        dtype: S16
        rows: |
          2 59 12
          47 -3 40
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2NZ
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR ND2NZ, Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR S16, Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
