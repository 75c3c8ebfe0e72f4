id: PTO-AVS-BLOCK-MSCATTER-SCHEMA-001
summary: "BSTART.MSCATTER: bindings, operand shapes, misfits"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given: {tiles: {T#1: U16 | 10346 15960 46298 | 62110 19988 46231, U#1: U32 | 8 14 10 | 6 2 0}}
run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in S64
    breaks: source-count
    given: {a0: 0x4a8, memory: {0x4a0: (a5)*72}, tiles: {T#1: S64 | 51 26 -43 | 9 -18 -21, U#1: U32 | 40 16 24 | 48 0 32}}
    run: BSTART.MSCATTER S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: the first source bound apart, in E4M3
    breaks: bindings-packed
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E4M3 | 1.75 -0.5 2.5 | -2 1.5 0.75, U#1: U32 | 3 2 4 | 5 0 7}}
    run: BSTART.MSCATTER E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>; BSTOP
  - name: a destination too many, in TF32
    breaks: destination-count
    given: {a0: 0x404, memory: {0x400: (a5)*40}, tiles: {T#1: TF32 | -0.5 -3.5 -2.5 | 3 1.5 -1.75, U#1: U32 | 0 24 28 | 12 16 20}}
    run: BSTART.MSCATTER TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given: {a0: 0x41e, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 28 -40 47 | 52 -15 14, U#1: U32 | 2 4 8 | 0 6 12}}
    run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {a0: 0x40a, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 5 29 6 | 11 41 43, U#1: U32 | 10 6 12 | 2 8 14}}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: a GPR too many, in FP16
    breaks: no-spare-gpr
    given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 | 0.75 -0.5 3 | -3.5 -1.5 -2.5, U#1: U32 | 2 12 6 | 8 4 0}}
    run: BSTART.MSCATTER FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    given: {a0: 0x41d, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S8 | 26 -22 3 | 38 13 8, U#1: U32 | 0 7 2 | 3 4 5}}
    run: BSTART.MSCATTER S8; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no B.IOR, in S32
    breaks: base-given
    given: {memory: {0x40c: (a5)*36}, tiles: {T#1: S32 | 14 11 40 | 18 -10 -20, U#1: U32 | 24 16 4 | 28 12 20}}
    run: BSTART.MSCATTER S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x402, tiles: {T#1: S32 | -39 41 -28 | 46 23 13, U#1: U32 | 14 0 4 | 2 12 6}}
  cases:
  - name: the first source of another type, in U16
    breaks: values-type
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP16 | 3.5e-6 2.86e-6 1.5e-6 | 1.1e-6 1.13e-6 2.44e-6}}
  - name: the second source of another type, in S32
    breaks: index-integer
    given: {a0: 0x434, memory: {0x430: (a5)*40}, tiles: {U#1: FP32 | 0 3.9e-44 2.8e-44 | 1.1e-44 3.4e-44 6e-45}}
    run: BSTART.MSCATTER S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source with another valid row, in E3M2
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5}, tiles: {T#1: E3M2 | -0.75 -1.75 3.5 | 2 -1.5 -2.5 | 2 -1.5 -2.5, U#1: U32 | 2 1 5 | 4 0 3}}
    run: BSTART.MSCATTER E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source with another valid row, in E4M3
    given: {a0: 0x415, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E4M3 | 2.5 1.75 -2 | -1.25 3 -0.75, U#1: U32 | 2 7 6 | 3 0 4 | 3 0 4}}
    run: BSTART.MSCATTER E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source with another valid column, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: FP16 | -2.5 -1.75 -0.75 -0.75 | -3.5 0.5 1.5 1.5
        U#1: U32 | 0 6 2 | 14 10 12
    run: BSTART.MSCATTER FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source with another valid column, in HiF8
    given: {a0: 0x41b, memory: {0x41b: a5a5a5a5a5a5a5a5}, tiles: {T#1: HiF8 | 2.5 -0.5 0.75 | 1.25 -1.75 -3.5, U#1: U32 | 1 6 2 2 | 4 3 5 5}}
    run: BSTART.MSCATTER HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source with a valid column fewer, in FP64
    given: {a0: 0x428, memory: {0x420: (a5)*80}, tiles: {T#1: FP64 shape=4x4 pad=5e-324 | 3 1.75 | -1.25 -1.5, U#1: U32 | 16 8 48 | 32 56 0}}
    run: BSTART.MSCATTER FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source with a valid column fewer, in U64
    given: {a0: 0x468, memory: {0x460: (a5)*80}, tiles: {T#1: U64 | 21 2 58 | 51 38 9, U#1: U32 shape=8x4 pad=1 | 24 16 | 40 0}}
    run: BSTART.MSCATTER U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source with more physical columns, in HF32
    breaks: values-columns
    given: {a0: 0x41c, memory: {0x418: (a5)*40}, tiles: {T#1: HF32 shape=8x8 | 1.5 2 3.5 | 3 -0.75 1.75, U#1: U32 | 24 28 0 | 16 12 8}}
    run: BSTART.MSCATTER HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB0 of zero, in BF16
    breaks: dimensions-nonzero
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: BF16 | 1.25 -2.5 3 | 0.5 -3.5 -0.75, U#1: U32 | 6 2 0 | 10 12 4}}
    run: BSTART.MSCATTER BF16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB0 of one more, in S64
    given: {a0: 0x4e8, memory: {0x4e0: (a5)*80}, tiles: {T#1: S64 | 14 35 48 | -20 -47 12, U#1: U32 | 8 40 0 | 32 56 16}}
    run: BSTART.MSCATTER S64; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB0 of twice as much, in U8
    breaks: columns-hold-region
    given: {a0: 0x40f, memory: {0x40e: a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 44 3 50 | 12 25 33, U#1: U32 | 4 1 2 | 5 0 3}}
    run: BSTART.MSCATTER U8; C.B.DIMI 6, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB0 of half as much, in E8M0
    given: {a0: 0x409, memory: {0x409: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E8M0 | 4 1 2 | 2 2 0.5, U#1: U32 | 2 1 3 | 5 7 4}}
    run: BSTART.MSCATTER E8M0; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {a0: 0x41c, memory: {0x41c: (a5)*36}, tiles: {T#1: FP32 | -3.5 -1.5 0.5 | 2 -1.25 1.75, U#1: U32 | 28 20 12 | 8 4 24}}
    run: BSTART.MSCATTER FP32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB1 of one more, in U32
    given: {a0: 0x434, memory: {0x430: (a5)*32}, tiles: {T#1: U32 | 42 48 3 | 30 38 16, U#1: U32 | 12 0 8 | 4 20 16}}
    run: BSTART.MSCATTER U32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB1 of twice as much, in E2M3
    given: {a0: 0x40f, memory: {0x40e: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E2M3 | -1.75 -2 2.5 | -0.5 3 0.75, U#1: U32 | 5 6 3 | 4 1 0}}
    run: BSTART.MSCATTER E2M3; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB1 of half as much, in S8
    given: {a0: 0x413, memory: {0x412: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S8 | -58 -17 -47 | 39 46 -13, U#1: U32 | 7 0 5 | 1 3 4}}
    run: BSTART.MSCATTER S8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB2 of zero, in U16
    breaks: dimensions-nonzero
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 59 48 25 | 18 19 41}}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB2 of one more, in S32
    breaks: columns-power-of-two
    given: {a0: 0x434, memory: {0x430: (a5)*40}, tiles: {U#1: U32 | 0 28 20 | 8 24 4}}
    run: BSTART.MSCATTER S32; C.B.DIMI 3, 2, 5; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB2 of twice as much, in E3M2
    breaks: values-columns
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5}, tiles: {T#1: E3M2 | -0.75 -1.75 3.5 | 2 -1.5 -2.5, U#1: U32 | 2 1 5 | 4 0 3}}
    run: BSTART.MSCATTER E3M2; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: LB2 of half as much, in E4M3
    breaks: columns-hold-region
    given: {a0: 0x415, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E4M3 | 2.5 1.75 -2 | -1.25 3 -0.75, U#1: U32 | 2 7 6 | 3 0 4}}
    run: BSTART.MSCATTER E4M3; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x40a, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: BF16 | -0.5 -2 0.75 | -3 -2.5 1.5, U#1: U32 | 6 10 2 | 14 8 4}}
    run: BSTART.MSCATTER BF16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no LB1, in TF32
    tags: [default-dimensions]
    given: {a0: 0x45c, memory: {0x458: (a5)*36}, tiles: {T#1: TF32 | -3 0.75 1.5 | 1.75 -0.5 -2, U#1: U32 | 16 20 8 | 12 0 24}}
    run: BSTART.MSCATTER TF32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no LB2, in FP64
    tags: [default-dimensions]
    breaks: columns-power-of-two
    given: {a0: 0x408, memory: {0x400: (a5)*80}, tiles: {T#1: FP64 | -2.5 1.75 -0.5 | 1.5 3.5 -0.75, U#1: U32 | 24 8 0 | 32 56 16}}
    run: BSTART.MSCATTER FP64; C.B.DIMI 3, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: source-indexable
  given: {a0: 0x412, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  cases:
  - name: local, padding with Max
    breaks: attributes-apply
    run: BSTART.MSCATTER U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, padding with Min
    breaks: attributes-apply
    run: BSTART.MSCATTER U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, padding with Null
    breaks: attributes-apply
    run: BSTART.MSCATTER U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.MSCATTER U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, a column-major result
    breaks: source-layout
    run: BSTART.MSCATTER U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, LB0 of 2
    breaks: source-region
    run: BSTART.MSCATTER U16; C.B.DIMI 2, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, LB1 of 1
    breaks: source-region
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, LB2 of 2
    breaks: columns-hold-region
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 6; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, more rows than the size holds
    breaks: source-region
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 33, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, a row longer than the size
    breaks: values-columns
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: local, source 1 narrower than a fractal
    given: {tiles: {T#1: U16 layout=NZ | 10346 15960 46298 | 62110 19988 46231}}
  - name: local, source 1 held in another way
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 10346 15960 46298 | 62110 19988 46231}}
  - name: local, source 2 narrower than a fractal
    given: {tiles: {U#1: U32 layout=NZ | 8 14 10 | 6 2 0}}
  - name: local, source 2 held in another way
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 8 14 10 | 6 2 0}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>; BSTOP
