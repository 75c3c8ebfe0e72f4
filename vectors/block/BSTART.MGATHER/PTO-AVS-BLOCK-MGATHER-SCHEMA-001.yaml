id: PTO-AVS-BLOCK-MGATHER-SCHEMA-001
summary: "BSTART.MGATHER: bindings, operand shapes, misfits, types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given: {tiles: {T#1: U32 | 2 8 14 | 0 6 4}}
run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in FP32
    breaks: source-count
    given: {a0: 0x434, memory: {0x430: a5a5a5a5000000bf a5a5a5a50000c03f 000020c0a5a5a5a5 0000e03f0000a03f 000000c0a5a5a5a5}, tiles: {T#1: U32 | 28 24 12 | 8 20 0}}
    run: BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in E2M3
    breaks: bindings-packed
    given: {a0: 0x413, memory: {0x412: a5340a2ca5161206 a5}, tiles: {T#1: U32 | 2 4 6 | 1 0 5}}
    run: BSTART.MGATHER E2M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {a0: 0x444, memory: {0x440: a5a5a5a50a000000 37000000a5a5a5a5 a5a5a5a5d8ffffff 180000001c000000 d6ffffffa5a5a5a5}, tiles: {T#1: U32 | 20 24 16 | 28 0 4}}
    run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in TF32
    breaks: final-iot-last
    given: {a0: 0x404, memory: {0x400: a5a5a5a50000e0bf 000020c0a5a5a5a5 000040400000c03f 0000403f0000a0bf a5a5a5a5}, tiles: {T#1: U32 | 4 12 20 | 24 0 16}}
    run: BSTART.MGATHER TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in HiF8
    breaks: no-shared-binding
    given: {a0: 0x40d, memory: {0x40c: a58c9c8ea518a58a 94a5}, tiles: {T#1: U32 | 6 2 0 | 1 7 4}}
    run: BSTART.MGATHER HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR too many, in FP64
    breaks: no-spare-gpr
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 000000000000e0bf a5a5a5a5a5a5a5a5 000000000000f43f 000000000000f8bf 000000000000e83f 00000000000008c0 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 24 40 0 | 16 48 32
    run: BSTART.MGATHER FP64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    given: {a0: 0x43e, memory: {0x43e: a5a51f001100a5a5 39001d0029002200 a5a5}, tiles: {T#1: U32 | 8 10 4 | 2 12 14}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR, in FP16
    breaks: base-given
    given: {memory: {0x428: a5a500bea5a50043 003d00b80040003f a5a5}, tiles: {T#1: U32 | 0 10 6 | 8 12 4}}
    run: BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x41d}
  cases:
  - name: the first source of another type, in E5M2
    breaks: index-integer
    given: {a0: 0x41b, memory: {0x41a: a54341bea53aa540 b8a5}, tiles: {T#1: FP32 | 3e-45 6e-45 8e-45 | 0 1e-44 1e-45}}
    run: BSTART.MGATHER E5M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in E2M3
    given: {memory: {0x41c: a5061216a5102ca5 24a5}, tiles: {T#1: U32 | 4 2 5 | 1 7 0 | 1 7 0}}
    run: BSTART.MGATHER E2M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {a0: 0x426, memory: {0x426: a5a5effff0ff2e00 d8ffa5a5e0fffaff a5a5}, tiles: {T#1: U32 | 2 8 12 12 | 4 14 6 6}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP32
    given: {a0: 0x464, memory: {0x460: a5a5a5a5000000c0 000040400000c03f a5a5a5a5000000bf 000040bf0000e0bf a5a5a5a5}, tiles: {T#1: U32 shape=8x4 pad=1 | 24 0 | 8 20}}
    run: BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0x41c, memory: {0x418: a5a5a5a533000000 a5a5a5a50e000000 a5a5a5a504000000 1c00000039000000 0b000000a5a5a5a5}, tiles: {T#1: U32 | 20 0 8 | 24 16 28}}
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S8
    given: {a0: 0x407, memory: {0x407: a5e8a5f20b21d53b a5}, tiles: {T#1: U32 | 3 5 7 | 1 4 6}}
    run: BSTART.MGATHER S8; B.DATR Zero; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in TF32
    given: {a0: 0x414, memory: {0x410: a5a5a5a50000403f 000060c000004040 0000a0bf0000003f 00002040a5a5a5a5}, tiles: {T#1: U32 | 12 20 4 | 0 16 8}}
    run: BSTART.MGATHER TF32; B.DATR Zero; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in FP64
    breaks: dimensions-nonzero
    given:
      a0: 0x438
      memory: {0x438: a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000cc0 a5a5a5a5a5a5a5a5 000000000000fc3f 00000000000000c0 00000000000004c0 0000000000000840 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 48 32 | 16 8 56
    run: BSTART.MGATHER FP64; B.DATR Zero; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {a0: 0x432, memory: {0x430: a5a50400a5a52000 19000300a5a50c00 1100a5a5}, tiles: {T#1: U32 | 0 12 8 | 6 14 4}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E8M0
    given: {memory: {0x41c: a57fa57e7f808180 a5}, tiles: {T#1: U32 | 6 5 4 | 3 2 0}}
    run: BSTART.MGATHER E8M0; B.DATR Zero; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 2400000000000000 2f00000000000000 1d00000000000000 2000000000000000 1c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 0 8 56 | 24 32 16
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in E8M0
    breaks: destination-holds-region
    given: {a0: 0x419, memory: {0x419: a57f80a57f81817e a5}, tiles: {T#1: U32 | 2 7 1 | 6 5 4}}
    run: BSTART.MGATHER E8M0; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x42c, memory: {0x428: a5a5a5a50000c0bf 00004040a5a5a5a5 0000e0bf00002040 000000c0a5a5a5a5 0000403fa5a5a5a5}, tiles: {T#1: U32 | 16 28 12 | 4 20 0}}
    run: BSTART.MGATHER HF32; B.DATR Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in E8M0
    tags: [default-dimensions]
    given: {a0: 0x405, memory: {0x404: a581807f80a5a581 7ea5}, tiles: {T#1: U32 | 1 6 7 | 2 0 3}}
    run: BSTART.MGATHER E8M0; B.DATR Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: cube-conversion-in-transfer
  given: {a0: 0x40e, memory: {0x40c: a5a50902c1c6f1e9 e1b49b01a5a5a5a5 63d3a5a5}}
  cases:
  - name: local, from RowMajor to CUBE_M16
    run: BSTART.MGATHER U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    run: BSTART.MGATHER U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    run: BSTART.MGATHER U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, LB0 of 2
    breaks: source-region
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, LB1 of 1
    breaks: source-region
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a row longer than the size
    breaks: destination-whole-rows
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, source 1 narrower than a fractal
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 2 8 14 | 0 6 4}}
  - name: local, source 1 held in another way
    breaks: source-indexable
    given: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 2 8 14 | 0 6 4}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a result narrower than a fractal
    breaks: destination-suits-layout
    run: BSTART.MGATHER U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operation takes just its own types
  given: {a0: 0x419, tiles: {T#1: U32 | 1 3}}
  cases:
  - name: ordinary FP64
    given: {a0: 0x478, memory: {0x480: a5a5a5a5a5a5a5a5 00000000000008c0 000000000000f43f a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 24 16}}
    run: BSTART.MGATHER FP64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0 | 1.25 -3}}
  - name: ordinary FP32
    given: {a0: 0x454, memory: {0x450: a5a5a5a5000060c0 000040bfa5a5a5a5}, tiles: {T#1: U32 | 0 4}}
    run: BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0 | -3.5 -0.75}}
  - name: ordinary TF32
    given: {a0: 0x43c, memory: {0x440: a5a5a5a50000403f 00006040a5a5a5a5}, tiles: {T#1: U32 | 8 12}}
    run: BSTART.MGATHER TF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0 | 0.75 3.5}}
  - name: ordinary HF32
    given: {a0: 0x42c, memory: {0x428: a5a5a5a500004040 a5a5a5a50000e0bf a5a5a5a5}, tiles: {T#1: U32 | 8 0}}
    run: BSTART.MGATHER HF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0 | -1.75 3}}
  - name: ordinary FP16
    given: {a0: 0x42a, memory: {0x428: a5a500bfa5a5a5a5 00c0a5a5}, tiles: {T#1: U32 | 6 0}}
    run: BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=0 | -2 -1.75}}
  - name: ordinary BF16
    given: {a0: 0x42e, memory: {0x42c: a5a5e0bfa5a5a5a5 403fa5a5}, tiles: {T#1: U32 | 0 6}}
    run: BSTART.MGATHER BF16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | -1.75 0.75}}
  - name: ordinary HiF8
    given: {memory: {0x418: a51810a5}, tiles: {T#1: U32 | 1 0}}
    run: BSTART.MGATHER HiF8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=0 | 2 0.5}}
  - name: ordinary E4M3
    given: {a0: 0x417, memory: {0x416: a5b4a5a53aa5}, tiles: {T#1: U32 | 0 3}}
    run: BSTART.MGATHER E4M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=0 | -0.75 1.25}}
  - name: ordinary E5M2
    given: {a0: 0x403, memory: {0x403: a5c2bea5}, tiles: {T#1: U32 | 2 1}}
    run: BSTART.MGATHER E5M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=0 | -1.5 -3}}
  - name: ordinary E3M2
    given: {memory: {0x419: a530a50aa5}, tiles: {T#1: U32 | 3 1}}
    run: BSTART.MGATHER E3M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=0 | 0.75 -2}}
  - name: ordinary E2M3
    given: {a0: 0x403, memory: {0x403: a536a504a5}}
    run: BSTART.MGATHER E2M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 pad=0 | -3.5 0.5}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {a0: 0x40b, memory: {0x40a: a50e09a5}, tiles: {T#1: U32 | 1 0}}
    run: BSTART.MGATHER E2M1X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 0x41f, memory: {0x420: a50707a5}, tiles: {T#1: U32 | 2 3}}
    run: BSTART.MGATHER E1M2X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E8M0
    given: {a0: 0x41d, memory: {0x41d: a580a580a5}}
    run: BSTART.MGATHER E8M0; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pad=6e-39 | 2 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {a0: 0x413, memory: {0x412: a50e02a5}, tiles: {T#1: U32 | 0 1}}
    run: BSTART.MGATHER HiF4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S64
    given: {a0: 0x4f8, memory: {0x4f0: a5a5a5a5a5a5a5a5 d8ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 e7ffffffffffffff a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0 24}}
    run: BSTART.MGATHER S64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0 | -40 -25}}
  - name: ordinary S32
    given: {a0: 0x41c, memory: {0x418: a5a5a5a5e2ffffff c5ffffffa5a5a5a5}, tiles: {T#1: U32 | 4 0}}
    run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | -59 -30}}
  - name: ordinary S16
    given: {a0: 0x43e, memory: {0x440: a5a51000e1ffa5a5}, tiles: {T#1: U32 | 4 6}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 16 -31}}
  - name: ordinary S8
    given: {a0: 0x40d, memory: {0x40e: a5282ba5}, tiles: {T#1: U32 | 3 2}}
    run: BSTART.MGATHER S8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=0 | 43 40}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {memory: {0x419: a504a502a5}, tiles: {T#1: U32 | 3 1}}
    run: BSTART.MGATHER S4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U64
    given: {a0: 0x458, memory: {0x460: a5a5a5a5a5a5a5a5 2200000000000000 1300000000000000 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 16 24}}
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 34 19}}
  - name: ordinary U32
    given: {a0: 0x41c, memory: {0x41c: a5a5a5a510000000 3a000000a5a5a5a5}, tiles: {T#1: U32 | 4 8}}
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 16 58}}
  - name: ordinary U16
    given: {a0: 0x42a, memory: {0x42a: a5a538002b00a5a5}, tiles: {T#1: U32 | 2 4}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 56 43}}
  - name: ordinary U8
    given: {a0: 0x415, memory: {0x415: a538a53ba5}}
    run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 56 59}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 0x413, memory: {0x414: a50708a5}, tiles: {T#1: U32 | 2 3}}
    run: BSTART.MGATHER U4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
