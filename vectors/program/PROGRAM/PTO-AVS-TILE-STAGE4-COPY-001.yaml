id: PTO-AVS-TILE-STAGE4-COPY-001
summary: "PROGRAM: TROWEXPAND floats, TEXPANDS scalar encodings"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The broadcast bits are copied exactly
  cases:
  - name: TROWEXPAND, FP64 corners
    given:
      tiles:
        T#1: &tile1 FP64 (| 0xfff0000000000001)*3 | -0 | -0 | -0 (| 5e-324)*3 | -inf | -inf | -inf (| 0x87168a7b5bddaefc)*3 | 0x513ccfedc5977798 | 0x4de5f9cf5b36aded | 0x513ccfedc5977798 | 0xaec330123a688867
    run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: TROWEXPAND, FP16 corners
    given: {tiles: {T#1: &tile2 FP16 (| 0xfc01)*3 | -0 | -0 | -0 | 6e-8 | 6e-8 | 6e-8 | -inf | -inf | -inf (| 0x141d)*3 (| 0x123c | -5900)*2}}
    run: BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
- rule: A scalar is a valid number, unless it is only copied
  cases:
  - name: TEXPANDS, a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001}
    run: BSTART.VEC TEXPANDS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: TF32 | 0x3f800001*3 | 0x3f800001*3}}
  - name: TEXPANDS, a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800}
    run: BSTART.VEC TEXPANDS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HF32 | 0x3f800800*3 | 0x3f800800*3}}
