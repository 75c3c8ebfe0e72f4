id: PTO-AVS-TILE-TCOLEXPANDSUB-STATIC-001
summary: "TCOLEXPANDSUB: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -41 6 35
        43 -21 -49
    U#1: {dtype: S16, rows: [-28 15 56]}
cases:
- rule: TCOLEXPANDSUB is Mode 2, Function 22, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 36 45
            6 37 58
        U#1: {dtype: S16, rows: [-32 -29 8]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            65 65 37
            38 66 50
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            33 36 45
            6 37 58
        U#1: {dtype: S16, pe_mask: 0100, rows: [-32 -29 8]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            65 65 37
            38 66 50
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5e
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 2, 30, S16
  - name: selector 0x76
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 22, S16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an empty B.IOR
    breaks: no-ior
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
          35 37 -27
          -31 -46 -54
      U#1: {dtype: S16, rows: [3 26 -40]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RTM
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
