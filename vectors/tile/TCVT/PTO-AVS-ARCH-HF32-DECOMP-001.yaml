id: PTO-AVS-ARCH-HF32-DECOMP-001
summary: "TCVT: pairs, encodings"
instruction: TCVT
origin: avs fill, with the model's results
run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
  tags: [numeric-profile]
  cases:
  - name: HF32 to FP64
    given:
      tiles:
        T#1: HF32
         | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
         | 0xffc01000 snan 0xff7ff000 0x7f7ff000 0.25 -0.25 0 -0
    run: BSTART.VEC TCVT, HF32; B.DATR FP64, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64 shape=4x8
         | 0 -0 0x3760000000000000 0xb760000000000000 1.5 -1.5 inf -inf
         | nan nan 0xc7effe0000000000 0x47effe0000000000 0.25 -0.25 0 -0
- rule: Every value of a small type widens exactly, and no other pattern is read
  breaks: source-encodings-valid
  cases:
  - name: HF32 with 0x1 set
    given: {tiles: {T#1: HF32 | 0 0x00000001}}
  - name: HF32 with 0x800 set
    given: {tiles: {T#1: HF32 | 0 0x00000800}}
