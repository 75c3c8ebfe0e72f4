id: PTO-AVS-TILE-TADD-STATIC-001
summary: "TADD: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [17 -35 -50, 42 -9 41]}
    U#1: {dtype: S16, rows: [39 -35 -28, 57 -40 -9]}
cases:
- rule: TADD is Mode 0, Function 0, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1: {dtype: S16, rows: [-51 -17 44, -52 -31 46]}
        U#1: {dtype: S16, rows: [10 -8 -35, 5 -30 14]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-41 -25 9, -47 -61 60]}
  - name: other registers
    given:
      core_state: 0x1f00000000
      tiles:
        U#1: {dtype: S16, pe_mask: 0100, rows: [-51 -17 44, -52 -31 46]}
        N#1: {dtype: S16, pe_mask: 0100, rows: [10 -8 -35, 5 -30 14]}
        T#1: none
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, pe_mask: 0100, rows: [-41 -25 9, -47 -61 60]}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.VEC TADD, S16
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
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.VEC TADD, S16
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
      T#1: {dtype: S16, rows: [37 27 35, 52 44 -55]}
      U#1: {dtype: S16, rows: [31 47 2, 25 -24 -19]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2NZ
    run: |
      BSTART.VEC TADD, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TADD, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR LT
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RHB
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
