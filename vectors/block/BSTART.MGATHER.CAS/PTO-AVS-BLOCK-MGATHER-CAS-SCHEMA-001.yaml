id: PTO-AVS-BLOCK-MGATHER-CAS-SCHEMA-001
summary: "BSTART.MGATHER.CAS: bindings, operand shapes, misfits"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: U32 pe_mask=0001 | 10 2 14 | 0 4 12
    U#1: U16 pe_mask=0001 | 50008 42319 44268 | 9881 4984 57178
    M#1: U16 pe_mask=0001 | 15527 23216 21267 | 22886 27783 8357
run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E5M2
    given:
      a0: 0x405
      memory: {0x404: a5c1a53fb8404342 a5}
      tiles:
        T#1: U32 pe_mask=0001 | 6 5 4 | 3 0 2
        U#1: E5M2 pe_mask=0001 | 3 3.5 2 | 0.5 2.5 1.75
        M#1: E5M2 pe_mask=0001 | -1.25 -1 -1.75 | 7 1.5 -2
    run: BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, T#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: a source too few, in S8
    given:
      a0: 0x41d
      memory: {0x41c: a5fe08eca51dd4a5 0ba5}
      tiles:
        T#1: U32 pe_mask=0001 | 4 7 1 | 0 2 5
        U#1: S8 pe_mask=0001 | 29 -117 8 | 126 -20 -44
        M#1: S8 pe_mask=0001 | -30 -12 -9 | 1 19 43
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source bound apart, in TF32
    breaks: bindings-packed
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a50000403f 0000e0bf00006040 00002040a5a5a5a5 000040c00000003f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 12 16 24 | 8 28 4
        U#1: TF32 pe_mask=0001 | 3.5 2.5 -3 | 1.75 -0.5 0.75
        M#1: TF32 pe_mask=0001 | -1.249 -1.749 1.499 | 2.498 -7.996 -5.996
    run: BSTART.MGATHER.CAS TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5000060c0 a5a5a5a500000040 a5a5a5a50000e03f 0000c03f00002040 000040bfa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 20 0 | 28 24 16
        U#1: FP32 pe_mask=0001 | 2 1.5 -3.5 | 0.75 -2.5 1.75
        M#1: FP32 pe_mask=0001
         | 0xbfffffff 0xc03fffff 0x3f9fffff
         | 0x40bfffff 0xbfdfffff 0xc01fffff
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given:
      a0: 0x41e
      memory: {0x41c: a5a50041003800bf 003da5a500be00c3 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 10 0 2 | 12 4 6
        U#1: FP16 pe_mask=0001 | 1.5 2.5 0.5 | -3.5 1.75 1.25
        M#1: FP16 pe_mask=0001 | 2.998 -1.749 -7.996 | 1.249 2.498 -3.498
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, ->N<128B>; BSTOP
  - name: two masks, in E3M2
    breaks: iot-masks-agree
    given:
      a0: 0x41f
      memory: {0x41e: a50832300aa52ea5 0da5}
      tiles:
        T#1: U32 pe_mask=0001 | 5 7 2 | 1 0 3
        U#1: E3M2 pe_mask=0001 | 1.5 1.25 2 | -3 0.5 0.75
        M#1: E3M2 pe_mask=0001 | 2.5 -3 1.75 | 1.25 -7 -5
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: TileLegality, retired: 7}
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000c0bf 000020c0000060c0 000040c0a5a5a5a5 000000c00000403f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 0 20 | 4 12 8
        U#1: HF32 pe_mask=0001 | 0.75 -1.5 -2 | 2.5 3 -3.5
        M#1: HF32 pe_mask=0001 | -5.998 2.999 1.9995 | 1.7495 1.4995 1.2495
    run: |
      BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=0001; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: a GPR too many, in E2M3
    breaks: no-spare-gpr
    given:
      a0: 0x41f
      memory: {0x41e: a524a50a160e26a5 2ca5}
      tiles:
        T#1: U32 pe_mask=0001 | 5 7 0 | 2 4 3
        U#1: E2M3 pe_mask=0001 | 0.75 -1.5 -0.5 | -1.25 1.75 3.5
        M#1: E2M3 pe_mask=0001 | 4.5 2.75 5.5 | -3.25 -2.25 -1.125
    run: BSTART.MGATHER.CAS E2M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: a GPR destination, in U64
    breaks: no-gpr-destination
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 3500000000000000 2d00000000000000 1800000000000000 0900000000000000 a5a5a5a5a5a5a5a5 1a00000000000000 1600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 56 32 | 48 16 24
        U#1: U64 pe_mask=0001 | 0x8000000000000035 22 9 | 26 0x800000000000002d 24
        M#1: U64 pe_mask=0001
         | 0xffffffffffffffca 0xffffffffffffffe9 0xfffffffffffffff6
         | 0xffffffffffffffe5 0xffffffffffffffd2 0xffffffffffffffe7
    run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: no B.IOR, in U32
    breaks: base-given
    given:
      memory: {0x414: a5a5a5a520000000 0f0000002d000000 a5a5a5a519000000 3800000027000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 12 4 20 | 8 24 28
        U#1: U32 pe_mask=0001 | 0x8000002d 32 25 | 0x8000000f 56 39
        M#1: U32 pe_mask=0001
         | 0xffffffd2 0xffffffdf 0xffffffe6
         | 0xfffffff0 0xffffffc7 0xffffffd8
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given:
    a0: 0x438
    tiles:
      T#1: U32 pe_mask=0001 | 12 0 24 | 4 28 8
      U#1: FP16 pe_mask=0001 | 1.75 0.75 2.5 | -0.5 -1.25 -1.5
      M#1: S32 pe_mask=0001 | -49 -6 -4 | 12 58 24
  cases:
  - name: the first source of another type, in FP64
    breaks: index-integer
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5 000000000000e83f 000000000000f43f a5a5a5a5a5a5a5a5 00000000000004c0 000000000000e03f 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: FP32 pe_mask=0001 | 2.2e-44 3.4e-44 0 | 6.7e-44 5.6e-44 7.8e-44
        U#1: FP64 pe_mask=0001 | -0.75 1.25 2 | 0.5 2.5 -1.75
        M#1: FP64 pe_mask=0001
         | 0xc017ffffffffffff 0xc00bffffffffffff 0xbfffffffffffffff
         | 0xc01fffffffffffff 0x3ffbffffffffffff 0x4003ffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source of another type, in S32
    breaks: values-type
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a505000000 f3ffffffe7ffffff 30000000a5a5a5a5 a5a5a5a503000000 c5ffffffa5a5a5a5}
      tiles:
        U#1: FP32 pe_mask=0001 | 6.7e-44 -7e-45 -4e-45 | 0xfffffff3 0xffffffc5 0xffffffe7
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source of another type, in FP16
    breaks: values-type
    given:
      a0: 0x416
      memory: {0x414: a5a500bfa5a5003d 0041a5a5003a00be 00b8a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 10 6 | 14 4 12
        M#1: BF16 pe_mask=0001 | 7.96875 -8160 -0.498 | 130560 -127.5 31.875
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source with another valid row, in S64
    given:
      memory: {0x430: a5a5a5a5a5a5a5a5 1d00000000000000 c8ffffffffffffff cdffffffffffffff faffffffffffffff a5a5a5a5a5a5a5a5 1b00000000000000 2700000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 8 0 | 16 40 48 | 16 40 48
        U#1: &tile1 S64 pe_mask=0001 | -6 -56 29 | 0x7fffffffffffffcd 0x800000000000001b 39
        M#1: S64 pe_mask=0001 | 5 55 -30 | 50 -28 -40
    run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source with another valid row, in U16
    given:
      a0: 0x41a
      memory: {0x41a: a5a52f002e002c00 2400a5a50a003800 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 6 14 | 2 4 12
        U#1: U16 pe_mask=0001 | 36 44 56 (| 32815 32814 10)*2
        M#1: &tile2 U16 pe_mask=0001 | 65499 65491 65479 | 65488 65489 65525
  - name: the third source with another valid row, in U8
    given:
      a0: 0x41d
      memory: {0x41c: a53736a531a5151e 1da5}
      tiles:
        T#1: U32 pe_mask=0001 | 3 6 0 | 1 7 5
        U#1: U8 pe_mask=0001 | 49 30 55 | 182 157 21
        M#1: U8 pe_mask=0001 | 206 225 200 | 201 226 234 | 201 226 234
    run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source with another valid column, in BF16
    given:
      a0: 0x41e
      memory: {0x41e: a5a5e0bf40bf20c0 6040a5a5c0bf0040 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 14 12 6 6 | 4 8 2 2
        U#1: BF16 pe_mask=0001 | 2 -1.5 -2.5 | 0.75 -3.5 -1.75
        M#1: BF16 pe_mask=0001 | -1.99 0x403f 1.74 | 5.96875 -1.24 0x401f
    run: BSTART.MGATHER.CAS BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source with another valid column, in S8
    given:
      a0: 0x403
      memory: {0x402: a5c7a5efa5f71aca 12a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 7 2 | 6 4 5
        U#1: S8 pe_mask=0001 | -57 18 -17 -17 | 74 119 26 26
        M#1: S8 pe_mask=0001 | 56 -19 16 | 53 8 -27
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source with another valid column, in U64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 3100000000000000 0e00000000000000 2700000000000000 a5a5a5a5a5a5a5a5 1600000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 2100000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 32 8 16 | 0 56 48
        U#1: U64 pe_mask=0001 | 0x8000000000000016 14 0x8000000000000027 | 49 33 42
        M#1: U64 pe_mask=0001
         | 0xffffffffffffffe9 0xfffffffffffffff1 0xffffffffffffffd8*2
         | 0xffffffffffffffce 0xffffffffffffffde 0xffffffffffffffd5*2
    run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source with a valid column fewer, in E3M2
    given:
      a0: 0x41d
      memory: {0x41c: a50a13a510110f2e a5}
      tiles:
        T#1: U32 shape=8x4 pe_mask=0001 pad=1 | 5 4 | 1 6
        U#1: E3M2 pe_mask=0001 | 1.75 -2.5 0.75 | 3.5 1.5 2
        M#1: E3M2 pe_mask=0001 | -2 -1.5 -5 | -1 2.5 -1.75
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the second source with a valid column fewer, in U32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a514000000 1a000000a5a5a5a5 1100000035000000 0900000039000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 0 20 | 4 16 12
        U#1: U32 shape=8x4 pe_mask=0001 pad=1 | 57 0x80000014 | 26 0x80000035
        M#1: U32 pe_mask=0001
         | 0xffffffc6 0xffffffeb 0xfffffff6
         | 0xffffffe5 0xffffffca 0xffffffee
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the third source with a valid column fewer, in S16
    given:
      a0: 0x43a
      memory: {0x43a: a5a5eeff2600d6ff 07002100a5a5e1ff a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 10 8 4 | 2 6 14
        U#1: S16 pe_mask=0001 | 33 7 -32730 | -18 32726 -31
        M#1: S16 shape=16x4 pe_mask=0001 pad=1 | -34 -8 | 17 41
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50000403f 000000400000e0bf 000040c000006040 00002040a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 12 16 4 | 8 20 0
        U#1: HF32 pe_mask=0001 | -3 3.5 2 | 1.75 -2.5 0.75
        M#1: HF32 pe_mask=0001 | 1.4995 -1.2495 -1.9995 | 2.499 -1.7495 -5.998
    run: BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB0 of one more, in HiF8
    given:
      a0: 0x401
      memory: {0x400: a5928a98a58c8e9c a5}
      tiles:
        T#1: U32 pe_mask=0001 | 4 5 1 | 0 2 6
        U#1: HiF8 pe_mask=0001 | -1.5 1.75 -1.25 | 2.5 -0.5 -0.75
        M#1: HiF8 pe_mask=0001 | 0.003 0x71 0.0015 | 24576 3072 768
    run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB0 of half as much, in S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a505000000 f3ffffffe7ffffff 30000000a5a5a5a5 a5a5a5a503000000 c5ffffffa5a5a5a5}
      tiles:
        U#1: S32 pe_mask=0001 | 48 0x80000005 0x80000003 | -13 -59 -25
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given:
      a0: 0x416
      memory: {0x414: a5a500bfa5a5003d 0041a5a5003a00be 00b8a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 10 6 | 14 4 12
        M#1: FP16 pe_mask=0001 | 2.498 -5.996 -1.749 | 7.996 -3.498 2.998
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB1 of one more, in S64
    given:
      memory: {0x430: a5a5a5a5a5a5a5a5 1d00000000000000 c8ffffffffffffff cdffffffffffffff faffffffffffffff a5a5a5a5a5a5a5a5 1b00000000000000 2700000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 8 0 | 16 40 48
        U#1: *tile1
        M#1: S64 pe_mask=0001 | 5 55 -30 | 50 -28 -40
    run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given:
      a0: 0x41a
      memory: {0x41a: a5a52f002e002c00 2400a5a50a003800 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 6 14 | 2 4 12
        U#1: U16 pe_mask=0001 | 36 44 56 | 32815 32814 10
        M#1: *tile2
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given:
      a0: 0x41d
      memory: {0x41c: a53736a531a5151e 1da5}
      tiles:
        T#1: U32 pe_mask=0001 | 3 6 0 | 1 7 5
        U#1: U8 pe_mask=0001 | 49 30 55 | 182 157 21
        M#1: U8 pe_mask=0001 | 206 225 200 | 201 226 234
    run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first destination of half the size, in S64
    breaks: destination-holds-region
    given:
      memory: {0x430: a5a5a5a5a5a5a5a5 e8ffffffffffffff dbffffffffffffff a5a5a5a5a5a5a5a5 0a00000000000000 d3ffffffffffffff 3100000000000000 a5a5a5a5a5a5a5a5 f0ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 40 32 | 8 56 24
        U#1: S64 shape=2x128 pe_mask=0001 | -24 0x8000000000000031 -45 | 0x7fffffffffffffdb -16 10
        M#1: S64 shape=2x128 pe_mask=0001 | 23 -50 44 | 36 15 -11
    run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in FP64
    tags: [default-dimensions]
    breaks: lb0-given
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 000000000000f83f 00000000000008c0 000000000000fcbf 0000000000000040 000000000000e0bf 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 32 40 24 | 0 16 8
        U#1: FP64 pe_mask=0001 | -0.5 -2.5 2 | -1.5 1.75 -3
        M#1: FP64 pe_mask=0001
         | 0x401fffffffffffff 0x3ffbffffffffffff 0xbfffffffffffffff
         | 0xc007ffffffffffff 0x4003ffffffffffff 0x3ff7ffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: no LB1, in S32
    tags: [default-dimensions]
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a507000000 35000000d6ffffff eaffffffa5a5a5a5 19000000e3ffffff a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 4 20 8 | 24 12 0
        U#1: S32 pe_mask=0001 | 53 0x80000019 -42 | -29 0x7fffffea 7
        M#1: S32 pe_mask=0001 | -54 -26 41 | 28 21 -8
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: source-indexable
  given: {a0: 0x42e, memory: {0x42c: a5a599a64fa57893 a5a5a5a558c35adf ecaca5a5}}
  cases:
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    run: BSTART.MGATHER.CAS U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MGATHER.CAS U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MGATHER.CAS U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, LB0 of 2
    breaks: source-region
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, LB1 of 1
    breaks: source-region
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, a row longer than the size
    breaks: destination-whole-rows
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0001, ->S1<128B>; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {N#1: U16 pe_mask=0001 | 22994 55164 5002 | 46484 36453 2355}}
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, N#1, mask=0001, <last>, ->T<128B>; BSTOP
  - name: local, source 1 narrower than a fractal
    given: {tiles: {T#1: U32 layout=NZ pe_mask=0001 | 10 2 14 | 0 4 12}}
  - name: local, source 1 held in another way
    given: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 10 2 14 | 0 4 12}}
  - name: local, source 2 narrower than a fractal
    given: {tiles: {U#1: U16 layout=NZ pe_mask=0001 | 50008 42319 44268 | 9881 4984 57178}}
  - name: local, source 2 held in another way
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 50008 42319 44268 | 9881 4984 57178}}
  - name: local, source 3 narrower than a fractal
    given: {tiles: {M#1: U16 layout=NZ pe_mask=0001 | 15527 23216 21267 | 22886 27783 8357}}
  - name: local, source 3 held in another way
    given: {tiles: {M#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 15527 23216 21267 | 22886 27783 8357}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001; B.IOT U#1, mask=0001; B.IOT M#1, mask=0001; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  - name: local, a result narrower than a fractal
    breaks: destination-suits-layout
    run: BSTART.MGATHER.CAS U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
