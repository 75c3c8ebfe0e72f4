id: PTO-AVS-BLOCK-TMATMUL-CUBE-CAPACITY-008
summary: "TMATMUL: result capacity, operand shapes"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: larger than needed
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 40, M#1: U8 shape=16x8 layout=CUBE_N8 | 25 36 56}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 1000 1440 2240}}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first destination of half the size, in HF32
    breaks: destination-whole-rows
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -3.5 3 | -0.5 1.25, M#1: HF32 shape=4x8 layout=CUBE_N8 | -0.75 -3 -1.25 | -1.75 -2 1.5}}
    run: BSTART.TMATMUL HF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
