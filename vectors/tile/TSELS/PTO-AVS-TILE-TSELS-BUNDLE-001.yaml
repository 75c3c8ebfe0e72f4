id: PTO-AVS-TILE-TSELS-BUNDLE-001
summary: "TSELS: a large tile; the operands that it binds"
instruction: TSELS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 50
      tiles:
        T#1: {dtype: PRED, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 1 1 0 0}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 59 -38 31}
    run: |
      BSTART.VEC TSELS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 59 -38 50 50 -38 31 50 50 31 59 50 50}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given:
    a0: 0xffdc
    tiles:
      T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-38 -47 54, 53 -57 20]}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a GPR too many
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  given:
    a0: 0xffdc
    tiles:
      T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-38 -47 54, 53 -57 20]}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
