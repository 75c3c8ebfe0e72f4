id: PTO-AVS-TILE-TQUANT-STATIC-001
summary: "TQUANT: its selector; its operands; its attributes"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        -0.5 -1.25 0.75
        1.75 -2 3
cases:
- rule: TQUANT is Mode 3, Function 10, for any hands and PEs
  given: {a1: 20}
  cases:
  - name: its selector
    given:
      a0: 0x40800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 -1.75 3
            -2.5 -0.5 1.25
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            26 13 32
            10 18 25
  - name: other registers
    given:
      x2: 0x40800000
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            1.5 -1.75 3
            -2.5 -0.5 1.25
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x2, a1
      B.IOT T#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0100
          rows: |
            26 13 32
            10 18 25
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x7a
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 3, 26, FP32
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 0x40800000, a1: 20}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given: {a0: 0x40800000, a1: 20}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    a0: 0x40800000
    a1: 20
    tiles:
      T#1:
        dtype: FP32
        rows: |
          3.5 -2.5 -2
          1.75 3 -1.25
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR LE
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
