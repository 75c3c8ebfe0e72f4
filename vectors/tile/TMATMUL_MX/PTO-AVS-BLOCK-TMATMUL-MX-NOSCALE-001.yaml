id: PTO-AVS-BLOCK-TMATMUL-MX-NOSCALE-001
summary: "TMATMUL_MX: scale operands, types"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  cases:
  - name: scales on neither
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 2 -0.75 | 1.25 3 -3.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 4.6875 7.25 -4.5}}
  - name: scales for BF16
    breaks: source-count
    given: {tiles: {T#1: E8M0 | 1 2 8, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75 1.5, M#1: E8M0 | 4, N#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 1.75 1.25 | 0.5 2 3.5}}
    run: BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 1.75 | -3.5 2.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 11.125 -9.6875}}
