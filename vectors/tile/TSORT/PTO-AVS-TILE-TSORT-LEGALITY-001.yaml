id: PTO-AVS-TILE-TSORT-LEGALITY-001
summary: "TSORT: operand shapes, aliases"
instruction: TSORT
origin: avs fill, with the model's results
run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-keeps-shape
  given: {tiles: {T#1: FP32 shape=2x128 | 2.5 1.5 0.75 | 1.75 3 0.5}}
  cases:
  - name: the first destination of twice the size, in FP32
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<2KB>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  - name: the second destination of twice the size, in FP32
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<2KB>; BSTOP
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: FP16 | -0.5 0.75 3.5 | 1.75 1.25 2.5}}
    expect: {tiles: {T#2: FP16 | -0.5 0.75 3.5 | 1.25 1.75 2.5, T#3: U32 shape=16x4 | 0 1 0 | 1 0 0}}
  - name: its own result
    breaks: source-allocated
