id: PTO-AVS-ARCH-FP32-DECOMP-001
summary: "TCVT: pairs, flags"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP32 to FP64
    given:
      tiles:
        T#1: FP32
         | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
         | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0.25 -0.25 0 -0
    run: BSTART.VEC TCVT, FP32; B.DATR FP64, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64 shape=4x8
         | 0 -0 0x36a0000000000000 0xb6a0000000000000 1.5 -1.5 inf -inf
         | nan nan 0xc7efffffe0000000 0x47efffffe0000000 0.25 -0.25 0 -0
- rule: The flags of the valid elements are added to those that are set
  tags: [numeric-profile]
  cases:
  - name: inf nan of FP32
    given: {tiles: {T#1: FP32 | 1 inf 0x7fc00001}}
    run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1 inf nan}}
