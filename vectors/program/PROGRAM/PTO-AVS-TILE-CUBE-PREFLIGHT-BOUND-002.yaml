id: PTO-AVS-TILE-CUBE-PREFLIGHT-BOUND-002
summary: "PROGRAM: TMATMUL_ACC accumulator register, TMATMUL_MX scale operands"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -2, N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -0.5 2}}
run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: C is read, and its register's number may not equal the code of the result's hand
  cases:
  - name: TMATMUL_ACC, the result in C's hand
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 0.75 -2}}
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 6 1.75 -6}}
  - name: TMATMUL_ACC, C is the result to be
    breaks: source-allocated
- rule: A side has scales just when its type is narrower than 16 bits
  breaks: source-count
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3.5 -2.5}}
  run: BSTART.TMATMULMX E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  cases:
  - name: TMATMUL_MX, without A's scales
    given: {tiles: {M#1: &tile1 E4M3 shape=16x8 layout=CUBE_N8 | -3 -1.5 -2 | 3.5 -1.75 2.5, N#1: E8M0 | 16 0.125 0.25}}
  - name: TMATMUL_MX, without B's scales
    given: {tiles: {M#1: E8M0 | 2, N#1: *tile1}}
