id: PTO-AVS-TILE-TSORT-STATIC-001
summary: "TSORT: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        1 3 2
        5 4 6
cases:
- rule: TSORT is Mode 3, Function 12, for any hands and PEs
  cases:
  - name: its selector
    given: {a0: 1}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            3 2 1
            6 5 4
        M#1:
          dtype: U32
          rows: |
            1 2 0
            2 0 1
  - name: other registers
    given:
      a2: 1
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            1 3 2
            5 4 6
        T#1: none
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a2
      B.IOT M#1, mask=0100, ->T<128B>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            3 2 1
            6 5 4
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            1 2 0
            2 0 1
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x7c
    given:
      tiles:
        T#1: none
    run: BSTART.TEPL 3, 28, FP32
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 1}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0, a7
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given: {a0: 1}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOS S1, mask=1111
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks
    breaks: iot-masks-agree
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1100, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality, retired: 4}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR ZN2ND, Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR FP32
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR FP32, Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR Max
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR GE
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, RTZ
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, sat
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, canonicalize
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
