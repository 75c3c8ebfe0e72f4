id: PTO-AVS-TILE-TFMA-INVALID-001
summary: "TFMA: flags, invalid operations"
instruction: TFMA
origin: avs fill, with the model's results
given: {tiles: {T#1: FP64 | 1, U#1: FP64 pad=snan | inf, M#1: FP16 | 1.5}}
run: BSTART.VEC TFMA, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {flags: invalid, tiles: {N#1: FP32 | nan}}
cases:
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  cases:
  - name: nan 1.5 1.5, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 0x7ff8000000000001, U#1: FP64 pad=snan | 1.5, M#1: FP64 pad=snan | 1.5}}
    run: &run1 BSTART.VEC TFMA, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP64 | nan}}
  - name: snan 1.5 1.5, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | snan, U#1: E5M2 pad=snan | 1.5, M#1: E5M2 pad=snan | 1.5}}
    run: &run2 BSTART.VEC TFMA, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {N#1: E5M2 | nan}}
  - name: 1.5 nan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 0x7fc1, M#1: BF16 pad=snan | 1.5}}
    run: &run3 BSTART.VEC TFMA, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: BF16 | nan}}
  - name: 1.5 snan 1.5, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | snan, M#1: FP16 pad=snan | 1.5}}
    run: &run4 BSTART.VEC TFMA, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {N#1: FP16 | nan}}
  - name: 1.5 1.5 nan, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | 1.5, M#1: HF32 pad=snan | 0x7fc01000}}
    run: &run5 BSTART.VEC TFMA, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: HF32 | nan}}
  - name: 1.5 1.5 snan, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | 1.5, M#1: TF32 pad=snan | snan}}
    run: &run6 BSTART.VEC TFMA, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {N#1: TF32 | nan}}
  - name: 0 0 0, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0, M#1: FP32 pad=snan | 0}}
    expect: {tiles: {N#1: FP32 | 0}}
  - name: 0 inf 0, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0, M#1: FP64 pad=snan | 0}}
    run: *run1
    expect: {flags: invalid divide-by-zero, tiles: {N#1: FP64 | nan}}
  - name: 0 inf inf, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0, U#1: BF16 pad=snan | inf, M#1: BF16 pad=snan | inf}}
    run: *run3
    expect: {flags: invalid divide-by-zero, tiles: {N#1: BF16 | nan}}
  - name: inf inf -inf, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | inf, M#1: FP64 pad=snan | -inf}}
    run: *run1
    expect: {flags: invalid underflow, tiles: {N#1: FP64 | nan}}
  - name: the greatest subnormal and over half, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0x2001000000000000, U#1: FP64 pad=snan | 0x2002f0be7e4c0da9, M#1: FP64 pad=snan | 0x80041fca6630ce84}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {N#1: FP64 | 0x0010000000000000}}
  - name: the greatest subnormal and half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0.007, U#1: E5M2 pad=snan | 0x20, M#1: E5M2 pad=snan | 0}}
    run: *run2
    expect: {flags: divide-by-zero underflow inexact, tiles: {N#1: E5M2 | 6e-5}}
  - name: an even subnormal exactly, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x1fc0, U#1: BF16 pad=snan | 0x1f60, M#1: BF16 pad=snan | 7e-40}}
    run: *run3
    expect: {tiles: {N#1: BF16 | 4.6e-39}}
  - name: zero and under half, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0x0a7b, U#1: FP16 pad=snan | 0x053f, M#1: FP16 pad=snan | 0}}
    run: *run4
    expect: {flags: overflow underflow inexact, tiles: {N#1: FP16 | 0}}
  - name: even GRS 001, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | -0.9402, U#1: HF32 pad=snan | -1.235, M#1: HF32 pad=snan | 0.134}}
    run: *run5
    expect: {flags: underflow inexact, tiles: {N#1: HF32 | 1.295}}
  - name: the greatest and under half, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0xdf106000, U#1: TF32 pad=snan | 0xdfcda000, M#1: TF32 pad=snan | 3.19e37}}
    run: *run6
    expect: {flags: underflow inexact, tiles: {N#1: TF32 | 0x7f7fe000}}
  - name: the greatest and half, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0xdd800000, U#1: FP32 pad=snan | 0xde46c8a0, M#1: FP32 pad=snan | 0x7f7ce4dd}}
    expect: {flags: overflow underflow inexact, tiles: {N#1: FP32 | inf}}
  - name: nan 1.5 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
    run: *run4
    expect: {tiles: {N#1: FP16 | nan}}
  - name: snan 1.5 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan, U#1: FP16 | 1.5}}
    run: *run4
    expect: {flags: invalid, tiles: {N#1: FP16 | nan}}
  - name: the greatest subnormal and over half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x1ff9, U#1: FP16 | 0x1c03, M#1: FP16 | 3.05e-5}}
    run: *run4
    expect: {flags: underflow inexact, tiles: {N#1: FP16 | 0x0400}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x9e52, U#1: FP16 | 0xa200, M#1: FP16 | 0x80be}}
    run: *run4
    expect: {flags: underflow inexact, tiles: {N#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0.562, U#1: FP16 | 0.943, M#1: FP16 | -0.1192}}
    run: *run4
    expect: {flags: inexact, tiles: {N#1: FP16 | 0.4106}}
  - name: the greatest and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | -480, U#1: FP16 | -199, M#1: FP16 | -30000}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {N#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1, M#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.VEC TFMA, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: invalid, tiles: {N#1: FP16 (| 2*8)*8 | 2*7 nan}}
  - name: nan 1.5 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5, M#1: FP32 | 1.5}}
    expect: {tiles: {N#1: FP32 | nan}}
  - name: snan 1.5 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5, M#1: FP32 | 1.5}}
  - name: the greatest subnormal and over half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x1ff7de2b, U#1: FP32 | 0x1fe7595d, M#1: FP32 | 0x00100000}}
    expect: {flags: underflow inexact, tiles: {N#1: FP32 | 0x00800000}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x9f800000, U#1: FP32 | 0xa052018b, M#1: FP32 | 0x0016ff3a}}
    expect: {flags: underflow inexact, tiles: {N#1: FP32 | 0x00800000}}
  - name: even GRS 001, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x3eb50a75, U#1: FP32 | 0x3f2dc767, M#1: FP32 | 0x3eed2e03}}
    expect: {flags: inexact, tiles: {N#1: FP32 | 0x3f34098c}}
  - name: the greatest and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0xdd800000, U#1: FP32 | 0xde46c8a0, M#1: FP32 | 0x7f7ce4dd}}
    expect: {flags: overflow inexact, tiles: {N#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1, M#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.VEC TFMA, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: invalid, tiles: {N#1: FP32 (| 2*8)*8 | 2*7 nan}}
- rule: An invalid operation gives the canonical NaN, even if a quiet NaN is added
  tags: [numeric-profile]
  given: {tiles: {U#1: FP64 | inf, M#1: FP64 | 1}}
  cases:
  - name: 0 inf -nan in FP64
    given: {tiles: {T#1: FP64 | 0, M#1: FP64 | 0xfff8000000000001}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: "-inf 0 nan in FP64"
    given: {tiles: {T#1: FP64 | -inf, U#1: FP64 | 0, M#1: FP64 | 0x7ff8000000000001}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: "-0 inf 2 in FP64"
    given: {tiles: {T#1: FP64 | -0, M#1: FP64 | 2}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: inf -2 inf in FP64
    given: {tiles: {T#1: FP64 | inf, U#1: FP64 | -2, M#1: FP64 | inf}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: "-snan 1 1 in FP64"
    given: {tiles: {T#1: FP64 | 0xfff0000000000001, U#1: FP64 | 1}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: 1 snan 1 in FP64
    given: {tiles: {U#1: FP64 | snan}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: 1 1 snan in FP64
    given: {tiles: {U#1: FP64 | 1, M#1: FP64 | snan}}
    run: *run1
    expect: {flags: invalid, tiles: {N#1: FP64 | nan}}
  - name: 0 inf -nan in FP32
    given: {tiles: {T#1: FP32 | 0, U#1: FP32 | inf, M#1: FP32 | 0xffc00001}}
  - name: "-inf 0 nan in FP32"
    given: {tiles: {T#1: FP32 | -inf, U#1: FP32 | 0, M#1: FP32 | 0x7fc00001}}
  - name: "-0 inf 2 in FP32"
    given: {tiles: {T#1: FP32 | -0, U#1: FP32 | inf, M#1: FP32 | 2}}
  - name: inf -2 inf in FP32
    given: {tiles: {T#1: FP32 | inf, U#1: FP32 | -2, M#1: FP32 | inf}}
  - name: "-snan 1 1 in FP32"
    given: {tiles: {T#1: FP32 | 0xff800001, U#1: FP32 | 1, M#1: FP32 | 1}}
  - name: 1 snan 1 in FP32
    given: {tiles: {T#1: FP32 | 1, U#1: FP32 | snan, M#1: FP32 | 1}}
  - name: 1 1 snan in FP32
    given: {tiles: {T#1: FP32 | 1, U#1: FP32 | 1, M#1: FP32 | snan}}
  - name: 0 inf -nan in BF16
    given: {tiles: {T#1: BF16 | 0, U#1: BF16 | inf, M#1: BF16 | 0xffc1}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: "-inf 0 nan in BF16"
    given: {tiles: {T#1: BF16 | -inf, U#1: BF16 | 0, M#1: BF16 | 0x7fc1}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: "-0 inf 2 in BF16"
    given: {tiles: {T#1: BF16 | -0, U#1: BF16 | inf, M#1: BF16 | 2}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: inf -2 inf in BF16
    given: {tiles: {T#1: BF16 | inf, U#1: BF16 | -2, M#1: BF16 | inf}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: "-snan 1 1 in BF16"
    given: {tiles: {T#1: BF16 | 0xff81, U#1: BF16 | 1, M#1: BF16 | 1}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: 1 snan 1 in BF16
    given: {tiles: {T#1: BF16 | 1, U#1: BF16 | snan, M#1: BF16 | 1}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
  - name: 1 1 snan in BF16
    given: {tiles: {T#1: BF16 | 1, U#1: BF16 | 1, M#1: BF16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {N#1: BF16 | nan}}
