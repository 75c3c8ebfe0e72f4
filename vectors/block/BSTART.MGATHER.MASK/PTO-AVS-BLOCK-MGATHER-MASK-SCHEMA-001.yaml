id: PTO-AVS-BLOCK-MGATHER-MASK-SCHEMA-001
summary: "BSTART.MGATHER.MASK: bindings, operand shapes, misfits"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given: {tiles: {T#1: U32 | 10 14 12 | 0 4 2, U#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {U#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
  cases:
  - name: a source too many, in S8
    given: {a0: 0x413, memory: {0x412: a5d0dcd1dde6a5f5 a5}, tiles: {T#1: U32 | 3 4 2 | 1 6 0}}
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S16
    given: {a0: 0x43a, memory: {0x438: a5a53b00c6ffa5a5 a5a5f2ff1e00dbff 2d00a5a5}, tiles: {T#1: U32 | 12 8 0 | 2 14 10}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U16
    breaks: bindings-packed
    given: {a0: 0x406, memory: {0x404: a5a51300a5a52500 1900220007003500 a5a5}, tiles: {T#1: U32 | 10 8 12 | 0 4 6}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in E5M2
    breaks: destination-count
    given: {a0: 0x401, memory: {0x402: a53fc043b8babea5}, tiles: {T#1: U32 | 4 3 7 | 2 5 6, U#1: PRED shape=2x4 | 0 0 1 | 1 1 1}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in HiF8
    breaks: final-iot-last
    given: {a0: 0x401, memory: {0x400: a5900e921ca50aa5 16a5}, tiles: {T#1: U32 | 0 7 1 | 5 3 2, U#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in E2M3
    breaks: no-shared-binding
    given: {a0: 0x405, memory: {0x404: a5142612362aa5a5 2ea5}, tiles: {T#1: U32 | 0 2 1 | 3 4 7, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR too many, in BF16
    breaks: no-spare-gpr
    given: {a0: 0x436, memory: {0x434: a5a540bfa03fc0bf a5a540c020c0a5a5 e03fa5a5}, tiles: {T#1: U32 | 10 0 2 | 14 8 4}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in TF32
    breaks: no-gpr-destination
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a500000040 0000c03f00004040 a5a5a5a50000e03f 0000a03fa5a5a5a5 000040bfa5a5a5a5}
      tiles:
        T#1: U32 | 20 0 28 | 16 4 8
        U#1: PRED shape=2x4 | 0 0 1 | 1 1 1
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no B.IOR, in E8M0
    breaks: base-given
    given: {memory: {0x410: a5817ea580a57f80 81a5}, tiles: {T#1: U32 | 1 5 7 | 6 3 0, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x40a, tiles: {U#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
  cases:
  - name: the first source of another type, in E4M3
    breaks: index-integer
    given: {a0: 0x413, memory: {0x412: a5c6c0a5423ca5be 3aa5}, tiles: {T#1: FP32 | 8e-45 1e-44 4e-45 | 6e-45 1e-45 0}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in TF32
    breaks: mask-is-predicate
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500002040 a5a5a5a50000a0bf 0000403f0000c03f 0000604000004040 a5a5a5a5}
      tiles:
        T#1: U32 | 12 16 24 | 8 0 20
        U#1: U8 | 1 0 1 | 1 0 1
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E3M2
    given: {a0: 0x401, memory: {0x400: a5132f28a52d2e0a a5}, tiles: {T#1: U32 | 1 0 6 | 4 2 5 | 4 2 5}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in U8
    given: {a0: 0x417, memory: {0x416: a51706a50ca5331c 32a5}, tiles: {T#1: U32 | 3 7 0 0 | 1 5 6 6, U#1: PRED shape=2x4 | 1 1 0 | 0 1 1}}
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a50000003f a5a5a5a500004040 0000a0bf0000e03f a5a5a5a500006040 0000c03fa5a5a5a5}
      tiles:
        T#1: U32 | 0 28 16 | 12 24 8
        U#1: PRED shape=2x4 | 0 0 1 1 | 1*4
    run: BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    given: {memory: {0x408: a5a5a0bf40c0a5a5 20c0e0bfa5a5c0bf 40bfa5a5}, tiles: {T#1: U32 shape=8x4 pad=1 | 12 2 | 0 6, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 000000000000e0bf 000000000000fc3f 000000000000f43f a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5 000000000000e83f 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 16 48 56 | 0 8 32
        U#1: PRED shape=2x4 pad=1 | 0 1 | 1 0
    run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in S16
    breaks: dimensions-nonzero
    given: {a0: 0x41e, memory: {0x41c: a5a52f00e3ffa5a5 2700180013001700 a5a5}, tiles: {T#1: U32 | 0 6 2 | 8 12 10, U#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 1400000000000000 2c00000000000000 0d00000000000000 2e00000000000000 a5a5a5a5a5a5a5a5 3200000000000000 1300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 16 48 | 8 0 24
    run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in HF32
    given:
      a0: 0x43c
      memory: {0x43c: a5a5a5a50000a03f 000040c000002040 0000403f000060c0 0000c0bfa5a5a5a5}
      tiles:
        T#1: U32 | 20 4 16 | 8 12 24
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in E8M0
    breaks: dimensions-nonzero
    given: {a0: 0x405, memory: {0x404: a5818081a5a57f7e 80a5}, tiles: {T#1: U32 | 7 5 0 | 2 1 6, U#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {a0: 0x41d, memory: {0x41c: a5de03a5c92d15f8 a5}, tiles: {T#1: U32 | 3 5 4 | 0 6 1}}
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {memory: {0x408: a5a5340037003300 a5a529001b00a5a5 0700a5a5}, tiles: {T#1: U32 | 10 4 14 | 8 0 2}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {a0: 0x41f, memory: {0x41e: a53fbe42bda53843 a5}, tiles: {T#1: U32 | 3 6 1 | 5 0 2, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of half the size, in FP64
    breaks: destination-holds-region
    given:
      a0: 0x408
      memory: {0x408: a5a5a5a5a5a5a5a5 000000000000f4bf 000000000000fcbf 000000000000e8bf 00000000000000c0 a5a5a5a5a5a5a5a5 000000000000e03f 000000000000f83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 56 16 48 | 8 32 24
    run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5000000c0 000040bfa5a5a5a5 a5a5a5a5000040c0 0000c0bf000060c0 000000bfa5a5a5a5}
      tiles:
        T#1: U32 | 24 28 16 | 4 20 0
        U#1: PRED shape=2x4 | 0 1 1 | 0 1 1
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {a0: 0x43a, memory: {0x438: a5a53500a5a53300 28002100a5a53800 0500a5a5}, tiles: {T#1: U32 | 12 14 4 | 6 8 0, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: cube-conversion-in-transfer
  given: {a0: 0x436, memory: {0x434: a5a5eb58de9f80c1 a5a5a5a520b7552a 0942a5a5}}
  cases:
  - name: local, from RowMajor to CUBE_M16
    run: BSTART.MGATHER.MASK U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    run: BSTART.MGATHER.MASK U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    run: BSTART.MGATHER.MASK U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, a column-major result
    breaks: source-layout
    run: BSTART.MGATHER.MASK U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, LB0 of 2
    breaks: source-region
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, LB1 of 1
    breaks: source-region
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, a row longer than the size
    breaks: destination-whole-rows
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {M#1: U16 | 54388 60038 62361 | 2709 14484 2258}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: local, source 1 narrower than a fractal
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 10 14 12 | 0 4 2}}
  - name: local, source 1 held in another way
    breaks: source-indexable
    given: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 10 14 12 | 0 4 2}}
  - name: local, source 2 held in another way
    breaks: mask-is-predicate
    given: {tiles: {U#1: U16 | 0 1 1 | 1 0 1}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, a result narrower than a fractal
    breaks: source-layout
    run: BSTART.MGATHER.MASK U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
