id: PTO-AVS-ARCH-FP16-DECOMP-001
summary: "TCVT: pairs, flags"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP16 to FP64
    given:
      tiles:
        T#1: FP16
         | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
         | 0xfe01 snan -65504 65504 0.25 -0.25 0 -0
    run: BSTART.VEC TCVT, FP16; B.DATR FP64, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64 shape=8x8
         | 0 -0 0x3e70000000000000 0xbe70000000000000 1.5 -1.5 inf -inf
         | nan nan -65504 65504 0.25 -0.25 0 -0
- rule: The flags of the valid elements are added to those that are set
  tags: [numeric-profile]
  cases:
  - name: inf nan of FP16
    given: {tiles: {T#1: FP16 | 1 inf 0x7e01}}
    run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
