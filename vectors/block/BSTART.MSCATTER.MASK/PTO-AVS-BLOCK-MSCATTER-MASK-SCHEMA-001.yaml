id: PTO-AVS-BLOCK-MSCATTER-MASK-SCHEMA-001
summary: "BSTART.MSCATTER.MASK: bindings, operand shapes, misfits"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given: {tiles: {T#1: U16 | 28786 62762 21276 | 57671 2936 32394, U#1: U32 | 12 6 8 | 10 14 2, M#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E2M3
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E2M3 | -0.75 2 0.5 | 1.75 -1.5 -1.25, U#1: U32 | 1 0 3 | 6 7 2}}
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, T#1, mask=1111, <last>; BSTOP
  - name: a source too few, in U32
    given: {a0: 0x41c, memory: {0x418: (a5)*36}, tiles: {T#1: U32 | 51 39 48 | 52 32 12, U#1: U32 | 20 8 0 | 16 12 24, M#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source bound apart, in HF32
    breaks: bindings-packed
    given: {a0: 0x44c, memory: {0x450: (a5)*32}, tiles: {T#1: HF32 | 3 -2 -1.75 | 2.5 0.5 1.25, U#1: U32 | 20 28 8 | 16 12 24, M#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: a destination too many, in S16
    breaks: destination-count
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: S16 | -4 57 -16 | -45 -52 43
        U#1: U32 | 12 14 2 | 8 0 10
        M#1: PRED shape=2x4 | 0 1 1 | 0 1 1
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {a0: 0x40a, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 21 35 25 | 17 3 4, U#1: U32 | 4 12 8 | 2 0 6}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111; BSTOP
  - name: two masks, in FP16
    breaks: iot-masks-agree
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: FP16 | 0.75 -1.75 2.5 | 3 1.25 3.5
        U#1: U32 | 14 12 10 | 2 0 8
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {a0: 0x42c, memory: {0x428: (a5)*40}, tiles: {T#1: FP32 | 3.5 -1.75 -0.5 | 1.25 -1.5 -3, U#1: U32 | 20 4 0 | 16 28 24}}
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: a GPR too many, in HiF8
    breaks: no-spare-gpr
    given:
      a0: 0x41b
      memory: {0x41b: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: HiF8 | 1.75 -3 -2 | -0.5 -2.5 3.5
        U#1: U32 | 3 7 6 | 2 1 5
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: a GPR destination, in TF32
    breaks: no-gpr-destination
    given: {a0: 0x474, memory: {0x470: (a5)*36}, tiles: {T#1: TF32 | -0.5 1.25 3 | 0.75 -1.75 -2, U#1: U32 | 12 24 4 | 20 8 0}}
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: no B.IOR, in FP64
    breaks: base-given
    given: {memory: {0x460: (a5)*80}, tiles: {T#1: FP64 | 3 0.5 2.5 | -2 -1.75 3.5, U#1: U32 | 48 0 16 | 8 24 56, M#1: PRED shape=2x4 | 0 0 1 | 1 1 1}}
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x408, tiles: {T#1: E8M0 | 1 0.5 4 | 2 2 2, U#1: U32 | 48 56 0 | 24 32 8}}
  cases:
  - name: the first source of another type, in S64
    breaks: values-type
    given:
      memory: {0x400: (a5)*80}
      tiles:
        T#1: FP64
         | 0xffffffffffffffd2 0x0000000000000022 0xffffffffffffffec
         | 0xfffffffffffffffb 0x0000000000000009 0xffffffffffffffd0
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source of another type, in E8M0
    breaks: index-integer
    given: {a0: 0x40b, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: FP32 | 1e-45 6e-45 4e-45 | 3e-45 0 1e-44, M#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
    run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the third source of another type, in S32
    breaks: mask-is-predicate
    given: {a0: 0x434, memory: {0x430: (a5)*40}, tiles: {T#1: S32 | 5 10 34 | -59 -45 25, U#1: U32 | 8 20 0 | 24 12 28, M#1: U8 | 1 0 1 | 1 0 1}}
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the first source with another valid row, in TF32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*40}
      tiles:
        T#1: TF32 | 3 1.25 0.5 | -2 1.75 1.5 | -2 1.75 1.5
        U#1: U32 | 0 28 20 | 4 16 8
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source with another valid row, in S16
    given: {a0: 0x426, memory: {0x426: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -5 -50 -31 | -42 35 -4, U#1: U32 | 6 8 12 | 2 4 14 | 2 4 14}}
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the first source with another valid column, in E5M2
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E5M2 | 0.5 2 -2.5 -2.5 | 1.75 1.25 3.5 3.5
        U#1: U32 | 6 2 3 | 5 4 0
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source with another valid column, in S8
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: S8 | 44 -13 -40 | -32 -36 -30
        U#1: U32 | 1 2 6 6 | 4 0 5 5
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the third source with another valid column, in FP64
    given: {memory: {0x400: (a5)*72}, tiles: {T#1: FP64 | -2.5 3.5 -0.75 | -3 -1.75 -1.25, U#1: U32 | 40 24 32 | 16 48 0, M#1: PRED shape=2x4 | 0 1 0 0 | 1*4}}
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the first source with a valid column fewer, in E3M2
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E3M2 shape=32x4 pad=0.0625 | -1.75 -2 | -0.75 -3
        U#1: U32 | 6 4 1 | 3 0 7
        M#1: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source with a valid column fewer, in BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: BF16 | -3 0.5 0.75 | 2.5 1.5 3.5
        U#1: U32 shape=8x4 pad=1 | 2 6 | 12 14
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the third source with a valid column fewer, in U16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U16 | 31 20 32 | 13 28 11
        U#1: U32 | 0 14 2 | 6 4 10
        M#1: PRED shape=2x4 pad=1 | 0 1 | 1 1
  - name: the first source with more physical columns, in U64
    breaks: values-columns
    given: {a0: 0x4d8, memory: {0x4e0: (a5)*64}, tiles: {T#1: U64 shape=4x8 | 59 3 2 | 21 53 16, U#1: U32 | 24 48 32 | 16 56 40, M#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB0 of zero, in HiF8
    breaks: dimensions-nonzero
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: HiF8 | 1.75 -1.25 -0.75 | -3 2.5 2
        U#1: U32 | 3 0 4 | 7 5 2
        M#1: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB0 of one more, in HF32
    given: {a0: 0x404, memory: {0x400: (a5)*36}, tiles: {T#1: HF32 | -1.5 2.5 -0.5 | 3 -0.75 -1.75, U#1: U32 | 8 16 24 | 12 0 20, M#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB0 of twice as much, in E4M3
    breaks: columns-hold-region
    given:
      a0: 0x419
      memory: {0x419: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E4M3 | 0.75 1.25 -1.5 | -3.5 -2.5 -3
        U#1: U32 | 7 4 2 | 6 3 1
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
    run: BSTART.MSCATTER.MASK E4M3; C.B.DIMI 6, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB0 of half as much, in S64
    given: {memory: {0x400: (a5)*80}, tiles: {T#1: S64 | -46 34 -20 | -5 9 -48}}
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB1 of zero, in E8M0
    breaks: dimensions-nonzero
    given: {a0: 0x40b, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: U32 | 1 4 3 | 2 0 7, M#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
    run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB1 of one more, in S32
    given: {a0: 0x434, memory: {0x430: (a5)*40}, tiles: {T#1: S32 | 5 10 34 | -59 -45 25, U#1: U32 | 8 20 0 | 24 12 28}}
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB1 of twice as much, in TF32
    given: {a0: 0x47c, memory: {0x478: (a5)*40}, tiles: {T#1: TF32 | 3 1.25 0.5 | -2 1.75 1.5, U#1: U32 | 0 28 20 | 4 16 8, M#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB1 of half as much, in S16
    given: {a0: 0x426, memory: {0x426: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -5 -50 -31 | -42 35 -4, U#1: U32 | 6 8 12 | 2 4 14}}
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB2 of zero, in E5M2
    breaks: dimensions-nonzero
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E5M2 | 0.5 2 -2.5 | 1.75 1.25 3.5
        U#1: U32 | 6 2 3 | 5 4 0
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 3, 2, 0; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB2 of one more, in S8
    breaks: columns-power-of-two
    given: {a0: 0x401, memory: {0x400: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: S8 | 44 -13 -40 | -32 -36 -30, U#1: U32 | 1 2 6 | 4 0 5, M#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 3, 2, 5; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: values-columns
    given: {memory: {0x400: (a5)*72}, tiles: {T#1: FP64 | -2.5 3.5 -0.75 | -3 -1.75 -1.25, U#1: U32 | 40 24 32 | 16 48 0, M#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: LB2 of half as much, in E3M2
    breaks: columns-hold-region
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E3M2 | -1.75 -2 1.5 | -0.75 -3 -2.5
        U#1: U32 | 6 4 1 | 3 0 7
        M#1: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: no LB0, in E5M2
    tags: [default-dimensions]
    breaks: lb0-given
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E5M2 | -1.5 2.5 1.25 | 1.75 2 0.75
        U#1: U32 | 1 0 7 | 5 6 3
        M#1: PRED shape=2x4 | 1 0 0 | 1 1 1
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: no LB1, in E2M3
    tags: [default-dimensions]
    given: {a0: 0x41f, memory: {0x41e: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E2M3 | 0.5 1.75 0.75 | -1.5 1.25 -3, U#1: U32 | 5 2 6 | 0 3 4}}
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: no LB2, in FP32
    tags: [default-dimensions]
    breaks: columns-power-of-two
    given: {a0: 0x424, memory: {0x420: (a5)*36}, tiles: {T#1: FP32 | -1.75 -2 -3 | 0.75 -1.5 1.25, U#1: U32 | 12 24 16 | 0 20 8, M#1: PRED shape=2x4 | 1 0 0 | 1 1 1}}
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 3, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: source-indexable
  given: {a0: 0x422, memory: {0x422: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: local, padding with Max
    breaks: attributes-apply
    run: BSTART.MSCATTER.MASK U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, padding with Min
    breaks: attributes-apply
    run: BSTART.MSCATTER.MASK U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, padding with Null
    breaks: attributes-apply
    run: BSTART.MSCATTER.MASK U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER.MASK U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER.MASK U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER.MASK U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, a column-major result
    breaks: source-layout
    run: BSTART.MSCATTER.MASK U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, LB0 of 2
    breaks: source-region
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, LB1 of 1
    breaks: source-region
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, LB2 of 2
    breaks: columns-hold-region
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 6; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, more rows than the size holds
    breaks: source-region
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 33, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, a row longer than the size
    breaks: values-columns
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {N#1: U16 | 4758 25280 39852 | 33963 27156 57491}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
  - name: local, source 1 narrower than a fractal
    given: {tiles: {T#1: U16 layout=NZ | 28786 62762 21276 | 57671 2936 32394}}
  - name: local, source 1 held in another way
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 28786 62762 21276 | 57671 2936 32394}}
  - name: local, source 2 narrower than a fractal
    given: {tiles: {U#1: U32 layout=NZ | 12 6 8 | 10 14 2}}
  - name: local, source 2 held in another way
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 12 6 8 | 10 14 2}}
  - name: local, source 3 held in another way
    breaks: mask-is-predicate
    given: {tiles: {M#1: U16 | 1 0 1 | 1 0 1}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
