id: PTO-AVS-TILE-TCONCAT-STATIC-001
summary: "TCONCAT: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TCONCAT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -50
        -6
    U#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -22 -11
        -3 -24
cases:
- rule: TCONCAT is Mode 3, Function 0, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -22
            -34
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -58 15
            -53 13
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -22 -58 15
            -34 -53 13
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 0100
          rows: |
            -22
            -34
        U#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 0100
          rows: |
            -58 15
            -53 13
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 0100
          rows: |
            -22 -58 15
            -34 -53 13
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x61
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          38
          34
      U#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          14 24
          -40 31
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR S16
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR Min
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR GT
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Zero, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
