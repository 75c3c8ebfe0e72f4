id: PTO-AVS-BLOCK-B-FPATR-FORMATS-003
summary: "B.FPATR: floating ranges"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 131072 -131072 0, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {flags: inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1 1.001}}
cases:
- rule: Overflow gives an infinity, a NaN or with Sat the greatest value. Underflow is gradual
  given: {a0: 0x3f800000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0}}
  cases:
  - name: QF322F16_PRE overflows
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | inf -inf 0}}
  - name: QF322F16_PRE overflows, with Sat
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 65504 -65504 0}}
  - name: QF322F16_PRE underflows
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x33800000 0x34100000, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    expect: {flags: underflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 6e-8 1e-7}}
  - name: QF322BF16_PRE overflows
    given: {a0: 0x44800000, tiles: {U#1: &tile1 FP32 shape=16x4 layout=CUBE_M16 | 0x7b800000 0xfb800000 0}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | inf -inf 0}}
  - name: QF322BF16_PRE overflows, with Sat
    given: {a0: 0x44800000, tiles: {U#1: *tile1}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 3.39e38 0xff7f 0}}
  - name: QF322BF16_PRE underflows
    given: {a0: 0x44800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 9e-44 0x00000090, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    run: &run2 BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 9e-41 2e-40}}
  - name: QF322FP8_PRE overflows
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1024 -1024 0}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | nan nan 0}}
  - name: QF322FP8_PRE overflows, with Sat
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1024 -1024 0}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 448 -448 0}}
  - name: QF322FP8_PRE underflows
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x3b000000 0x3b900000, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    run: &run3 BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 0x01 0x02}}
  - name: QF322HIF8_PRE overflows
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | inf -inf 0}}
  - name: QF322HIF8_PRE overflows, with Sat
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 32768 -32768 0}}
  - name: QF322HIF8_PRE underflows
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x34800000 0x35100000, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    run: &run4 BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 2e-7 5e-7}}
  - name: QF322F32_PRE overflows
    given: {a0: 0x44800000, tiles: {U#1: *tile1}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 0}}
  - name: QF322F32_PRE overflows, with Sat
    given: {a0: 0x44800000, tiles: {U#1: *tile1}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0x7f7fffff 0xff7fffff 0}}
  - name: QF322F32_PRE underflows
    given: {a0: 0xd800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x27000000 0x27900000, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1e-45 3e-45}}
- rule: The last bit of a sum breaks a tie
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.0625 0x3f880001}}
  cases:
  - name: F322F16 at a tie and just past it
    given: {tiles: {U#1: &tile5 FP32 shape=16x2 layout=CUBE_M16 | 0x3f801000 0x3f801001}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: F322BF16 at a tie and just past it
    given: {tiles: {U#1: &tile6 FP32 shape=16x2 layout=CUBE_M16 | 0x3f808000 0x3f808001}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1.01}}
  - name: QF322HIF8_PRE at a tie and just past it
    given: {a0: 0x3f800000}
    run: *run4
    expect: {flags: inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 1.125 1.125}}
  - name: QF322FP8_PRE at a tie and just past it
    given: {a0: 0x3f800000}
    run: *run3
    expect: {flags: inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1.125}}
  - name: VQF322HIF8_PRE at a tie and just past it
    given: {tiles: {T#1: U64 | 0x000000003f800000*2}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 1.125 1.125}}
  - name: QF322F16_PRE at a tie and just past it
    given: {a0: 0x3f800000, tiles: {U#1: *tile5}}
  - name: VQF322F16_PRE at a tie and just past it
    given: {tiles: {T#1: U64 | 0x000000003f800000*2, U#1: *tile5}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: FP16 shape=16x4 layout=CUBE_M16 | 1 1.001}}
  - name: QF322BF16_PRE at a tie and just past it
    given: {a0: 0x3f800000, tiles: {U#1: *tile6}}
    run: *run2
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1.01}}
  - name: VQF322BF16_PRE at a tie and just past it
    given: {tiles: {T#1: U64 | 0x000000003f800000*2, U#1: *tile6}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 1 1.01}}
  - name: VQF322FP8_PRE at a tie and just past it
    given: {tiles: {T#1: U64 | 0x000000003f800000*2}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 1 1.125}}
