id: PTO-AVS-BLOCK-B-FPATR-DECODE-001
summary: "B.FPATR: encoding"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {tiles: {N#1: none}}
  cases:
  - name: the fields of B.FPATR VDEQS16, PReLU, Group128, RowMax, GroupMax
    given: {tiles: {T#1: U64 | 0x000000003f800000*2, U#2: U64 | 129024 129024, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VDEQS16, PReLU, Group128, RowMax, GroupMax; C.B.DIMI 2, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#2: S32 | 2 | 4, M#2: S16 shape=16x4 layout=CUBE_M16 | -3 2 | 4 -1, N#2: S32 | 2 | 4}}
  - name: the fields of B.FPATR QS322BF16_PRE, ReLU, Group128, RowMax, GroupMax, RowMaxInit, MaxAbs
    given: {a0: 0x3f800000, tiles: {T#1: S32 | 3 | 5, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE, ReLU, Group128, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 0 2 | 4 0, M#2: S32 | 6 | 5, N#2: S32 | 6 | 4}}
  - name: the fields of B.FPATR VDEQS16, LReLU, Group8, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB
    given: {a0: 0x1f800, tiles: {M#1: S32 | 3 | 5, N#1: U64 | 0x000000003f800000*2, S1: S8 | 1 1, S2: S8 | 0 | 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VDEQS16, LReLU, Group8, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 2, 2, 1; B.IOR a0; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -3 2 | 4 -1, U#2: S32 | 6 | 5, M#2: S32 | 6 | 4}}
  - name: the fields of B.FPATR VREQ8, Group96, GroupMax, TransB
    given: {tiles: {M#1: U64 | 0x000000003f800000*2, S1: S8 | 1 | 1, S2: S8 | 0 | 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VREQ8, Group96, GroupMax, TransB; C.B.DIMI 2, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 2 | 4, N#1: S8 shape=16x8 layout=CUBE_M16 | -6 2 | 4 -2}}
  - name: the fields of B.FPATR DEQS16, PReLU, TransA
    given: {a0: 0x3f800000, tiles: {M#1: U64 | 129024 129024, S1: S8 | 1 1, S2: S8 | 0 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR DEQS16, PReLU, TransA; C.B.DIMI 2, 2, 1; B.IOR a0; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x4 layout=CUBE_M16 | -3 2 | 4 -1}}
  - name: the fields of B.FPATR QF322FP8_PRE, PReLU, Group80, RowMax, GroupMax, RowMaxInit, TransA, TransB
    given: {a0: 0x3f800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: FP32 | 3 | 5, N#1: U64 | 129024 129024, S1: FP16 | -1 -1, S2: FP16 | 0 | 0}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE, PReLU, Group80, RowMax, GroupMax, RowMaxInit, TransA, TransB; C.B.DIMI 2, 2, 1; B.IOR a0; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 2 | 4 -1, U#2: FP32 | 3 | 5, M#2: FP32 | 2 | 4}}
  - name: the fields of B.FPATR VQF322F32_PRE, Group16, GroupMax, TransA, TransB
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: U64 | 0x000000003f800000*2, S1: FP16 | -1 -1, S2: FP16 | 0 | 0}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F32_PRE, Group16, GroupMax, TransA, TransB; C.B.DIMI 2, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 2 | 4, N#1: FP32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2}}
  - name: the fields of B.FPATR VQF322FP8_PRE, Group48, RowMax, GroupMax, TransB
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: U64 | 0x000000003f800000*2, S1: FP16 | -1 | -1, S2: FP16 | 0 | 0}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322FP8_PRE, Group48, RowMax, GroupMax, TransB; C.B.DIMI 2, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 2 | 4, U#2: FP32 | 2 | 4, N#1: E4M3 shape=16x8 layout=CUBE_M16 | -6 2 | 4 -2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002027
  - name: bit 4 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002033
  - name: bit 5 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002003
  - name: bit 6 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002063
  - name: bit 9 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002223
  - name: bit 10 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002423
  - name: bit 11 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00002823
  - name: bit 12 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00003023
  - name: bit 14 inverted
    run: BSTART.TMATMUL.ACC S8; 0x00006023
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: PreQuantMode of 6
    run: BSTART.TMATMUL.ACC S8; 0x18002023
  - name: PreQuantMode of 7
    run: BSTART.TMATMUL.ACC S8; 0x1c002023
  - name: PreQuantMode of 8
    run: BSTART.TMATMUL.ACC S8; 0x20002023
  - name: PreQuantMode of 9
    run: BSTART.TMATMUL.ACC S8; 0x24002023
  - name: PreQuantMode of 10
    run: BSTART.TMATMUL.ACC S8; 0x28002023
  - name: PreQuantMode of 11
    run: BSTART.TMATMUL.ACC S8; 0x2c002023
  - name: PreQuantMode of 14
    run: BSTART.TMATMUL.ACC S8; 0x38002023
  - name: PreQuantMode of 15
    run: BSTART.TMATMUL.ACC S8; 0x3c002023
  - name: PreQuantMode of 21
    run: BSTART.TMATMUL.ACC S8; 0x54002023
  - name: PreQuantMode of 22
    run: BSTART.TMATMUL.ACC S8; 0x58002023
  - name: PreQuantMode of 29
    run: BSTART.TMATMUL.ACC S8; 0x74002023
  - name: PreQuantMode of 30
    run: BSTART.TMATMUL.ACC S8; 0x78002023
  - name: PreQuantMode of 31
    run: BSTART.TMATMUL.ACC S8; 0x7c002023
  - name: PreQuantMode of 40
    run: BSTART.TMATMUL.ACC S8; 0xa0002023
  - name: PreQuantMode of 41
    run: BSTART.TMATMUL.ACC S8; 0xa4002023
  - name: PreQuantMode of 42
    run: BSTART.TMATMUL.ACC S8; 0xa8002023
  - name: PreQuantMode of 43
    run: BSTART.TMATMUL.ACC S8; 0xac002023
  - name: PreQuantMode of 44
    run: BSTART.TMATMUL.ACC S8; 0xb0002023
  - name: PreQuantMode of 45
    run: BSTART.TMATMUL.ACC S8; 0xb4002023
  - name: PreQuantMode of 46
    run: BSTART.TMATMUL.ACC S8; 0xb8002023
  - name: PreQuantMode of 47
    run: BSTART.TMATMUL.ACC S8; 0xbc002023
  - name: PreQuantMode of 48
    run: BSTART.TMATMUL.ACC S8; 0xc0002023
  - name: PreQuantMode of 49
    run: BSTART.TMATMUL.ACC S8; 0xc4002023
  - name: PreQuantMode of 50
    run: BSTART.TMATMUL.ACC S8; 0xc8002023
  - name: PreQuantMode of 51
    run: BSTART.TMATMUL.ACC S8; 0xcc002023
  - name: PreQuantMode of 52
    run: BSTART.TMATMUL.ACC S8; 0xd0002023
  - name: PreQuantMode of 53
    run: BSTART.TMATMUL.ACC S8; 0xd4002023
  - name: PreQuantMode of 54
    run: BSTART.TMATMUL.ACC S8; 0xd8002023
  - name: PreQuantMode of 55
    run: BSTART.TMATMUL.ACC S8; 0xdc002023
  - name: PreQuantMode of 56
    run: BSTART.TMATMUL.ACC S8; 0xe0002023
  - name: PreQuantMode of 57
    run: BSTART.TMATMUL.ACC S8; 0xe4002023
  - name: PreQuantMode of 58
    run: BSTART.TMATMUL.ACC S8; 0xe8002023
  - name: PreQuantMode of 59
    run: BSTART.TMATMUL.ACC S8; 0xec002023
  - name: PreQuantMode of 60
    run: BSTART.TMATMUL.ACC S8; 0xf0002023
  - name: PreQuantMode of 61
    run: BSTART.TMATMUL.ACC S8; 0xf4002023
  - name: PreQuantMode of 62
    run: BSTART.TMATMUL.ACC S8; 0xf8002023
  - name: PreQuantMode of 63
    run: BSTART.TMATMUL.ACC S8; 0xfc002023
  - name: ReluMode of 4
    run: BSTART.TMATMUL.ACC S8; 0x02002023
  - name: ReluMode of 5
    run: BSTART.TMATMUL.ACC S8; 0x02802023
  - name: ReluMode of 6
    run: BSTART.TMATMUL.ACC S8; 0x03002023
  - name: ReluMode of 7
    run: BSTART.TMATMUL.ACC S8; 0x03802023
  - name: GroupNCode of 10
    run: BSTART.TMATMUL.ACC S8; 0x00502023
  - name: GroupNCode of 11
    run: BSTART.TMATMUL.ACC S8; 0x00582023
  - name: GroupNCode of 12
    run: BSTART.TMATMUL.ACC S8; 0x00602023
  - name: GroupNCode of 13
    run: BSTART.TMATMUL.ACC S8; 0x00682023
  - name: GroupNCode of 14
    run: BSTART.TMATMUL.ACC S8; 0x00702023
  - name: GroupNCode of 15
    run: BSTART.TMATMUL.ACC S8; 0x00782023
