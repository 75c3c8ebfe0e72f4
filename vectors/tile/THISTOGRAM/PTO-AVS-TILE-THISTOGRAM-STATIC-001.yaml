id: PTO-AVS-TILE-THISTOGRAM-STATIC-001
summary: "THISTOGRAM: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        14972 14986 31339 47631
        31250 15063 31337 64104
    U#1:
      dtype: U8
      rows: |
        58 0
        122 0
cases:
- rule: THISTOGRAM is Mode 3, Function 8, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            45886 45859 39523 13280
            39649 45961 39482 6683
        U#1:
          dtype: U8
          rows: |
            179 0
            154 0
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 256]
          rows: |
            0*35 1*27 2*194
            0*58 1*167 2*31
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: U16
          pe_mask: 0100
          rows: |
            45886 45859 39523 13280
            39649 45961 39482 6683
        N#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            179 0
            154 0
        T#1: none
        U#1: none
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT M#1, N#1, mask=0100, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 0100
          rows: |
            0*35 1*27 2*194
            0*58 1*167 2*31
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x69
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 9, U16
  - name: selector 0x78
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 24, U16
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOT T#1, U#1, mask=1111, ->M<2KB>
      B.IOT mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, ->M<2KB>; BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          5628 5560 15407 38165
          15546 5570 15593 48360
      U#1:
        dtype: U8
        rows: |
          21 0
          60 0
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR ND2DN, U32, Zero
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: B.DATR GT
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero, GT; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero, RTZ
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero, sat
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero, canonicalize
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
