id: PTO-AVS-TILE-TIMG2COL-STATIC-001
summary: "TIMG2COL: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TIMG2COL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U8
      feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
      rows: |
        1 2 3 4
        5 6 7 8
        9 10 11 12
        _*4
cases:
- rule: TIMG2COL is Mode 3, Function 4, for any hands and PEs
  tags: [version-specific]
  cases:
  - name: its selector
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            1 2 4 5
            2 3 5 6
            4 5 7 8
            5 6 8 9
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1:
          dtype: U8
          pe_mask: 0100
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
        T#1: none
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            1 2 4 5
            2 3 5 6
            4 5 7 8
            5 6 8 9
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  tags: [version-specific]
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  tags: [version-specific]
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  tags: [version-specific]
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR U8
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR U8, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Null
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR LT
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Zero, LT
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Zero, RTZ
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Zero, sat
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Zero, canonicalize
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
