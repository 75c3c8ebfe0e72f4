id: PTO-AVS-TILE-TSORT-SHAPE-001
summary: "TSORT: operand shapes"
instruction: TSORT
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: destination-keeps-shape
given: {a0: 1, tiles: {T#1: FP32 shape=2x128 | -3.5 0.5 -3 | 1.75 -1.5 -1.25}}
run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: the first source of another type, in FP32
  breaks: source-type
  given: {tiles: {T#1: TF32 | 1.5 2.5 -1.25 | 3 -3.5 -2}}
- name: the first source with more physical columns, in FP32
  given: {tiles: {T#1: FP32 shape=8x8 | 1.5 2.5 -1.25 | 3 -3.5 -2}}
- name: the first source with more physical rows, in FP16
  given: {tiles: {T#1: FP16 shape=32x4 | 3.5 -2 3 | -1.25 0.5 1.75}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
- name: LB1 of one, in FP32
  breaks: sort-only-lb0
  given: {tiles: {T#1: FP32 | 1.5 2.5 -1.25 | 3 -3.5 -2}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, 1; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
- name: LB2 of one, in FP16
  breaks: sort-only-lb0
  given: {tiles: {T#1: FP16 | 3.5 -2 3 | -1.25 0.5 1.75}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
- name: the first destination of twice the size, in FP32
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<2KB>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
- name: the second destination of twice the size, in FP32
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<2KB>; BSTOP
