id: PTO-AVS-ARCH-BF16-DECOMP-001
summary: "TCVT: pairs, flags"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
  tags: [numeric-profile]
  cases:
  - name: BF16 to FP64
    given:
      tiles:
        T#1: BF16
         | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf
         | 0xffc1 snan 0xff7f 3.39e38 0.25 -0.25 0 -0
    run: BSTART.VEC TCVT, BF16; B.DATR FP64, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64 shape=8x8
         | 0 -0 0x37a0000000000000 0xb7a0000000000000 1.5 -1.5 inf -inf
         | nan nan 0xc7efe00000000000 0x47efe00000000000 0.25 -0.25 0 -0
- rule: The flags of the valid elements are added to those that are set
  tags: [numeric-profile]
  cases:
  - name: inf nan of BF16
    given: {tiles: {T#1: BF16 | 1 inf 0x7fc1}}
    run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
