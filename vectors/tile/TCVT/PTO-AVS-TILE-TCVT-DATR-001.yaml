id: PTO-AVS-TILE-TCVT-DATR-001
summary: "TCVT: attributes, descriptors"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: A B.DATR field that does not apply must keep its default
  cases:
  - name: B.DATR with a comparison, in BF16
    breaks: attributes-apply
    given: {tiles: {T#1: BF16 shape=32x4 | -0.75 3 0.5 | -1.25 2 -3.5}}
    run: BSTART.VEC TCVT, BF16; B.DATR S8, Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: The destination has the source's shape, with its own type, layout and capacity
  cases:
  - name: every attribute at once
    given: {tiles: {T#1: S16 shape=32x4 | 300 -300 7}}
    run: BSTART.VEC TCVT, S16; B.DATR ND2DN, S8, Min, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pad=-128 | 127 -128 7}}
