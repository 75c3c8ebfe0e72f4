id: AVS-TILE-TEXPANDS-RULES-001
summary: "TEXPANDS: crowded core, floats, signed integers, unsigned integers, scalar encodings, no result, operand shapes, zero mask, room, destinations, real sizes, separate pes, defaults, kinds, spare room"
instruction: TEXPANDS
origin: avs fill, with the model's results
run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7ad80202e963fff2}
  expect: {tiles: {T#1: S16 | -14 -14 -14 | -14 -14 -14}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6aedd8f7a2cc4769, GLOBAL_PTR: 0x9ca8e20c1a2054a1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f315aba0a1679bd, ETEMP_ACR0: 0xfdd3e725de09161a, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | -14 -14 -14 | -14 -14 -14}}
- rule: The broadcast bits are copied exactly
  run: BSTART.VEC TEXPANDS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: FP64 corners, with scalar 1
    given: {a0: 0xfff0000000000001}
    expect: {tiles: {T#1: FP64 | 0xfff0000000000001}}
  - name: FP64 corners, with scalar 2
    given: {a0: 0x8000000000000000}
    expect: {tiles: {T#1: FP64 | -0}}
  - name: FP64 corners, with scalar 3
    given: {a0: 0x1cc8727382bbbefb}
    expect: {tiles: {T#1: FP64 | 0x1cc8727382bbbefb}}
  - name: FP64 corners, with scalar 4
    given: {a0: 0xe3378d8c7d444104}
    expect: {tiles: {T#1: FP64 | 0xe3378d8c7d444104}}
  - name: FP32 corners, with scalar 1
    given: {a0: 0x78fda58fff800001}
    run: &run1 BSTART.VEC TEXPANDS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 0xff800001}}
  - name: FP32 corners, with scalar 2
    given: {a0: 0xc8bf190900000001}
    run: *run1
    expect: {tiles: {T#1: FP32 | 1e-45}}
  - name: FP32 corners, with scalar 3
    given: {a0: 0x2ccf43ebda8dc698}
    run: *run1
    expect: {tiles: {T#1: FP32 | 0xda8dc698}}
  - name: FP32 corners, with scalar 4
    given: {a0: 0x8dd0b18925723967}
    run: *run1
    expect: {tiles: {T#1: FP32 | 0x25723967}}
  - name: TF32 corners, with scalar 1
    given: {a0: 0x2435da83ff802000}
    run: &run2 BSTART.VEC TEXPANDS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: TF32 | 0xff802000}}
  - name: TF32 corners, with scalar 2
    given: {a0: 0x1b21a9d5ff800000}
    run: *run2
    expect: {tiles: {T#1: TF32 | -inf}}
  - name: TF32 corners, with scalar 3
    given: {a0: 0xd598a91d1aaf4000}
    run: *run2
    expect: {tiles: {T#1: TF32 | 0x1aaf4000}}
  - name: TF32 corners, with scalar 4
    given: {a0: 0x49ab139de550a000}
    run: *run2
    expect: {tiles: {T#1: TF32 | 0xe550a000}}
  - name: HF32 corners, with scalar 1
    given: {a0: 0x4acbe3a9ff801000}
    run: &run3 BSTART.VEC TEXPANDS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HF32 | 0xff801000}}
  - name: HF32 corners, with scalar 2
    given: {a0: 0x779ad2d3b8276000}
    run: *run3
    expect: {tiles: {T#1: HF32 | 0xb8276000}}
  - name: HF32 corners, with scalar 3
    given: {a0: 0xb140094144a8d000}
    run: *run3
    expect: {tiles: {T#1: HF32 | 1350.5}}
  - name: HF32 corners, with scalar 4
    given: {a0: 0xb6a15d1bb572000}
    run: *run3
    expect: {tiles: {T#1: HF32 | 0xbb572000}}
  - name: FP16 corners, with scalar 1
    given: {a0: 0x17a2b43a2deffc01}
    run: &run4 BSTART.VEC TEXPANDS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 | 0xfc01}}
  - name: FP16 corners, with scalar 2
    given: {a0: 0x7bb7d8f1502f8000}
    run: *run4
    expect: {tiles: {T#1: FP16 | -0}}
  - name: FP16 corners, with scalar 3
    given: {a0: 0xa0fa23d93c1a7b0}
    run: *run4
    expect: {tiles: {T#1: FP16 | 0xa7b0}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0x8acc70b6e0bf584f}
    run: *run4
    expect: {tiles: {T#1: FP16 | 137.875}}
  - name: BF16 corners, with scalar 1
    given: {a0: 0x5ffe8cc8f229ff81}
    run: &run5 BSTART.VEC TEXPANDS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: BF16 | 0xff81}}
  - name: BF16 corners, with scalar 2
    given: {a0: 0xf4729261381b0001}
    run: *run5
    expect: {tiles: {T#1: BF16 | 9e-41}}
  - name: BF16 corners, with scalar 3
    given: {a0: 0x448dd3676bd7a075}
    run: *run5
    expect: {tiles: {T#1: BF16 | 0xa075}}
  - name: BF16 corners, with scalar 4
    given: {a0: 0xb473927c7ccb5f8a}
    run: *run5
    expect: {tiles: {T#1: BF16 | 1.99e19}}
  - name: E4M3 corners, with scalar 1
    given: {a0: 0x3eeb918e2b7d3ff}
    run: &run6 BSTART.VEC TEXPANDS, E4M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 | 0xff}}
  - name: E4M3 corners, with scalar 2
    given: {a0: 0x2e64f187021d8580}
    run: *run6
    expect: {tiles: {T#1: E4M3 | -0}}
  - name: E4M3 corners, with scalar 3
    given: {a0: 0xf91c52f777546b5a}
    run: *run6
    expect: {tiles: {T#1: E4M3 | 20}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0x14305165317bf9a5}
    run: *run6
    expect: {tiles: {T#1: E4M3 | 0xa5}}
  - name: E5M2 corners, with scalar 1
    given: {a0: 0x2d396a7a2aa91fd}
    run: &run7 BSTART.VEC TEXPANDS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E5M2 | 0xfd}}
  - name: E5M2 corners, with scalar 2
    given: {a0: 0xe3e14342be101154}
    run: *run7
    expect: {tiles: {T#1: E5M2 | 64}}
  - name: E5M2 corners, with scalar 3
    given: {a0: 0xe5d9366836663b2a}
    run: *run7
    expect: {tiles: {T#1: E5M2 | 0x2a}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0x1e48ab15e2a4d5d5}
    run: *run7
    expect: {tiles: {T#1: E5M2 | -80}}
  - name: S64 corners, with scalar 1
    given: {a0: 0xda536b6c6108e722}
    run: &run8 BSTART.VEC TEXPANDS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S64 | 0xda536b6c6108e722}}
  - name: S64 corners, with scalar 2
    given: {a0: 0x8000000000000001}
    run: *run8
    expect: {tiles: {T#1: S64 | 0x8000000000000001}}
  - name: S64 corners, with scalar 3
    given: {a0: 0xe23d4655cd0eb8}
    run: *run8
    expect: {tiles: {T#1: S64 | 0x00e23d4655cd0eb8}}
  - name: S64 corners, with scalar 4
    given: {a0: 0xff1dc2b9aa32f147}
    run: *run8
    expect: {tiles: {T#1: S64 | 0xff1dc2b9aa32f147}}
  - name: S32 corners, with scalar 1
    given: {a0: 0xb41585955f209342}
    run: &run9 BSTART.VEC TEXPANDS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 0x5f209342}}
  - name: S32 corners, with scalar 2
    given: {a0: 0xf06e45dd0000ffff}
    run: *run9
    expect: {tiles: {T#1: S32 | 65535}}
  - name: S32 corners, with scalar 3
    given: {a0: 0x707f20f9afe37089}
    run: *run9
    expect: {tiles: {T#1: S32 | 0xafe37089}}
  - name: S32 corners, with scalar 4
    given: {a0: 0xf5d06485501c8f76}
    run: *run9
    expect: {tiles: {T#1: S32 | 0x501c8f76}}
  - name: S16 corners, with scalar 1
    given: {a0: 0xd8fb9b6a46d1315a}
    run: &run10 BSTART.VEC TEXPANDS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 12634}}
  - name: S16 corners, with scalar 2
    given: {a0: 0x363c352a7d51ffff}
    run: *run10
    expect: {tiles: {T#1: S16 | -1}}
  - name: S16 corners, with scalar 3
    given: {a0: 0xd3d6fee9708b667c}
    run: *run10
    expect: {tiles: {T#1: S16 | 26236}}
  - name: S16 corners, with scalar 4
    given: {a0: 0x7991e1b08f719983}
    run: *run10
    expect: {tiles: {T#1: S16 | -26237}}
  - name: S8 corners, with scalar 1
    given: {a0: 0xf765c4ab8e7c950d}
    run: &run11 BSTART.VEC TEXPANDS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 | 13}}
  - name: S8 corners, with scalar 2
    given: {a0: 0x30271a3fc8298581}
    run: *run11
    expect: {tiles: {T#1: S8 | -127}}
  - name: S8 corners, with scalar 3
    given: {a0: 0x8c84f3172d448f63}
    run: *run11
    expect: {tiles: {T#1: S8 | 99}}
  - name: S8 corners, with scalar 4
    given: {a0: 0x34b967adb82f579c}
    run: *run11
    expect: {tiles: {T#1: S8 | -100}}
  - name: U64 corners, with scalar 1
    given: {a0: 0xfb428c43b3931e8}
    run: &run12 BSTART.VEC TEXPANDS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U64 | 0x0fb428c43b3931e8}}
  - name: U64 corners, with scalar 2
    given: {a0: 0xffffffff}
    run: *run12
    expect: {tiles: {T#1: U64 | 0x00000000ffffffff}}
  - name: U64 corners, with scalar 3
    given: {a0: 0xaafb632a502c18}
    run: *run12
    expect: {tiles: {T#1: U64 | 0x00aafb632a502c18}}
  - name: U64 corners, with scalar 4
    given: {a0: 0xff55049cd5afd3e7}
    run: *run12
    expect: {tiles: {T#1: U64 | 0xff55049cd5afd3e7}}
  - name: U32 corners, with scalar 1
    given: {a0: 0x55a8ce63b7b07648}
    run: &run13 BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 0xb7b07648}}
  - name: U32 corners, with scalar 2
    given: {a0: 0x6a0b9895ffffffff}
    run: *run13
    expect: {tiles: {T#1: U32 | 0xffffffff}}
  - name: U32 corners, with scalar 3
    given: {a0: 0x52626c53bf3095fa}
    run: *run13
    expect: {tiles: {T#1: U32 | 0xbf3095fa}}
  - name: U32 corners, with scalar 4
    given: {a0: 0x90a035d740cf6a05}
    run: *run13
    expect: {tiles: {T#1: U32 | 0x40cf6a05}}
  - name: U16 corners, with scalar 1
    given: {a0: 0xfcece41fd33cac7}
    run: &run14 BSTART.VEC TEXPANDS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 51911}}
  - name: U16 corners, with scalar 2
    given: {a0: 0x4f297dd44b378001}
    run: *run14
    expect: {tiles: {T#1: U16 | 32769}}
  - name: U16 corners, with scalar 3
    given: {a0: 0x9c6d64851949617b}
    run: *run14
    expect: {tiles: {T#1: U16 | 24955}}
  - name: U16 corners, with scalar 4
    given: {a0: 0x47945a0539879e84}
    run: *run14
    expect: {tiles: {T#1: U16 | 40580}}
  - name: U8 corners, with scalar 1
    given: {a0: 0x4f5b00f50cf93da3}
    run: &run15 BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 163}}
  - name: U8 corners, with scalar 2
    given: {a0: 0x8b244f9155f5f90f}
    run: *run15
    expect: {tiles: {T#1: U8 | 15}}
  - name: U8 corners, with scalar 3
    given: {a0: 0x6c22829316d8ddfd}
    run: *run15
    expect: {tiles: {T#1: U8 | 253}}
  - name: U8 corners, with scalar 4
    given: {a0: 0x97feb98d3880f702}
    run: *run15
    expect: {tiles: {T#1: U8 | 2}}
- rule: A scalar is a valid number, unless it is only copied
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001}
    run: BSTART.VEC TEXPANDS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: TF32 | 0x3f800001*3 | 0x3f800001*3}}
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800}
    run: BSTART.VEC TEXPANDS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HF32 | 0x3f800800*3 | 0x3f800800*3}}
- rule: A bundle that faults leaves no tile in its hand
  cases:
  - name: beside another hand's tile
    breaks: dimensions-nonzero
    given: {a0: 0x23a7af6aace9ffe9, tiles: {U#1: U8 shape=16x8 | 1}}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-holds-region
  expect: {fault: TileAllocation}
  cases:
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xf36edd6500000012}
    run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much, in S8
    given: {a0: 0xd0f536208f25dd11}
    run: BSTART.VEC TEXPANDS, S8; C.B.DIMI 6, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {a0: 0x3803b60fbf400000}
    run: BSTART.VEC TEXPANDS, FP32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in S64
    breaks: destination-whole-rows
    given: {a0: -29}
    run: BSTART.VEC TEXPANDS, S64; C.B.DIMI 3, 2, 5; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of half as much, in U64
    given: {a0: 44}
    run: BSTART.VEC TEXPANDS, U64; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: the first destination of half the size, in U8
    given: {a0: 0x97ba71cee6a6191b}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x7eee33fffffffa}
    run: BSTART.VEC TEXPANDS, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: no LB2, in U32
    tags: [default-dimensions]
    breaks: destination-whole-rows
    given: {a0: 0x8f66dac700000034}
    run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xaec405f4c5f90031}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TEXPANDS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xe46800530f3f000b}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        T#1: U8 shape=16x8 | 1
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 1
        T#4: U8 shape=16x8 | 1
        T#5: U8 shape=16x8 | 1
        T#6: U8 shape=16x8 | 1
        T#7: U8 shape=16x8 | 1
        T#8: U8 shape=16x8 | 1
        T#9: U8 shape=16x8 | 1
        T#10: U8 shape=16x8 | 1
        T#11: U8 shape=16x8 | 1
        T#12: U8 shape=16x8 | 1
        T#13: U8 shape=16x8 | 1
        T#14: U8 shape=16x8 | 1
        T#15: U8 shape=16x8 | 1
        T#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 512}
    expect: {tiles: {T#1: S16 | 11 11 11 | 11 11 11}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 384}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xac34cdd40ceb0012}
  cases:
  - name: ended by a start
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->T<128B>; C.BSTART.STD FALL
    expect: {tiles: {T#1: S16 pe_mask=1000 | 18 18}}
  - name: 512 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 18 18}}
  - name: 1024 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 18 18}}
  - name: 4096 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 18 18}}
  - name: 8192 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->N<8KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 18 18}}
  - name: 16384 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->T<16KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 18 18}}
  - name: 32768 bytes
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1000, <last>, ->U<32KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 18 18}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xe8b17c08b6ade12d}
    run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U8 valid=2x1031 repeat | 45}}
  - name: a long column, in U16
    given: {a0: 0xbe528f11bce30004}
    run: BSTART.VEC TEXPANDS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U16 valid=1031x1 repeat | 4}}
  - name: a ragged block, in FP16
    given: {a0: 0x488697519637bd00}
    run: BSTART.VEC TEXPANDS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: FP16 valid=37x43 repeat | -1.25}}
  - name: a whole block, in FP32
    given: {a0: 0xe053136740200000}
    run: BSTART.VEC TEXPANDS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: FP32 valid=16x128 repeat | 2.5}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given: {a0: 0xa2bdfeed0000001a}
    run: BSTART.VEC TEXPANDS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect: {tiles: {T#1: S32 valid=127x125 repeat | 26}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given: {a0: 0xf335426a7069000f, pes: {1: {a0: 0xf335426a70690007}, 2: {a0: 0x7335426a7069ffda}, 3: {a0: 0x7335426a7069ffda}}}
    expect:
      tiles:
        T#1: S16 | 15 15 15 | 15 15 15
      pes:
        1: {tiles: {T#1: S16 | 7 7 7 | 7 7 7}}
        2: {tiles: {T#1: S16 | -38 -38 -38 | -38 -38 -38}}
        3: {tiles: {T#1: S16 | -38 -38 -38 | -38 -38 -38}}
  - name: one PE among four
    given: {a0: 0x570dc24b7965fff8, pes: {1: {a0: 0x570dc24b7965ffc5}, 2: {a0: 0xd70dc24b79650006}, 3: {a0: 0x570dc24b7965ffdb}}}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0001 | -37 -37 -37 | -37 -37 -37}}
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x542552b5f769ffe3}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xb7e177f4a9110010}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 16*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x27c65e36ef93ffe5}
    run: BSTART.VEC TEXPANDS, S16; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no B.IOR
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 0 0 0 | 0 0 0}}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given: {a0: 0x77aee045f973fffb}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=32x4 | -5 -5 -5 | -5 -5 -5}}
