id: PTO-AVS-TILE-TFMA-SCHEMA-001
summary: "TFMA: the operands that it binds"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -15 52 -31
        41 -29 -36
    U#1:
      dtype: S16
      rows: |
        -14 -2 -19
        37 6 33
    M#1:
      dtype: S16
      rows: |
        -8 -26 -38
        20 -18 -23
cases:
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, ->N<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  cases:
  - name: a Shared tile
    breaks: no-shared-binding
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR
    breaks: no-ior
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source bound apart
    breaks: bindings-packed
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks
    breaks: iot-masks-agree
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality, retired: 5}
