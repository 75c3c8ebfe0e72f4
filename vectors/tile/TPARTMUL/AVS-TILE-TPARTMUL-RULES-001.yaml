id: AVS-TILE-TPARTMUL-RULES-001
summary: "TPARTMUL: crowded core, floats, flags, covering, small sources, inherited columns, lookalikes, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TPARTMUL
origin: avs fill, with the model's results
run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 shape=16x4 | 14 | -23, U#1: S16 | -53 39 11 | 48 -40 28}}
  expect: {tiles: {M#1: S16 | -742 39 11 | -1104 -40 28}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1f18e72d76d39c95, GLOBAL_PTR: 0xf5ecd88505718a64}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x42b2cdc3c4ec9859, ETEMP_ACR0: 0x678a09509833dedb, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -742 39 11 | -1104 -40 28}}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
         | 0x3f800001 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf
         | 0x7f7fffff -0.25 2 0 2 -2 -0 inf
         | 1e-45 inf -inf 0xff7fffff 1 0 inf snan
         | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5
         | -inf 0xffc00001 1e-45 inf snan -0 -1e-45 -inf
         | 0xffc00001 0xff7fffff 0x7f7fffff*2 1.5 0x7f7fffff 1.5 0x7f7fffff
         | 1.5 0x7f7fffff 1.5 0x7f7fffff 0xfed5b5cd 1.5 0x7f7fffff 1.5
         (| (0x7f7fffff 1.5)*4)*2
         | 0x7f7fffff*2 1.5 0x7f7fffff*2 0x2033fec4 0xa033fec4 0x200336a9
         | 0xa00336a9 2.4e-44 0x00fffffe 0x80fffffe 1e-45 -1e-45 0x7f7fffff 0x807fffff
         | -1.5 0xff7fffff 3e-45 0x3f4cccce 1 1.375 1.46875 0x3fbf0000
         | 0x3fbfc000 0x3fbff000 0x3fbffc00 0x3fbfff00 0x3fbfffc0 0x3fbffff0 0x7f4cccce 0x8000000d
         | 0xbf4cccce 0xbf7ffffc -1.4375 0xbfbe0000 0xbfbf8000 0xbfbfe000 0xbfbff800 0xbfbffe00
         | 0xbfbfff80 0xbfbfffe0 0xbfbffff8 0xff4cccce 0 0x00555555 1.5 snan
         | -0 0x80555555 0xffc00001 0x3f99773a 0xbf99773a 0xbfbd79ef 0x5fe0928e 0xdfe0928e
         | -1e-45 2.1e-44 -4e-45 7e-45 2.4e-44 4.6e-44 9.1e-44 0x00000081
         | 3.6e-43 0x00000201 0x00000401 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001
         | 0x00010001 0x00020001 0x00040001 0x00080001 0x001ffffe 0x00200000 1 -1
         | -1.5 1e-45 1.5 inf -0 -1.5 0xffc00001 0
         | 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf
         | 0xffc00001 0 1e-45 snan -1e-45 -inf 0xffc00001 0
         | 1e-45 inf snan -0 -1e-45 -inf 0xffc00001 1.5
         | 0xff7fffff 0x1cefd2d1 0x9f700000 1e-45 0x3f042108 0xbf042108 0 1.5
         | inf snan 0x807fffff -inf 0x5f780000 0xdf780000 0 1e-45
         | 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001
         | 1e-45 -0 -1e-45 -1.5 -inf 0xffc00001 0x3f800001 0xbf800003
        U#1: FP32
         | 1.5*4 -0.5*4
         | 0x3f800001*4 inf*4
         | 1e-45*4 -0*4
         | 0.5*4 0xffc00001*4
         | 0*8
         | 0 0 1e-45*6
         | 1e-45 7e-45 1.3e-44 2.4e-44 4.6e-44 4.6e-44 9.1e-44 9.1e-44
         | 0x00000081*2 3.6e-43 3.6e-43 0x00000215 0x00000401*2 0x00000801
         | 0x00000801 0x00001001*2 0x00002001*2 0x00004001*2 0x00008001
         | 0x00008001 0x00010001*2 0x00020001*2 0x00040001*2 0x00080001
         | 0x00080001 0x00100001 0x00200001*2 0x00400001 0x1fb60c9f*2 0x1ff9baf9
         | 0x1ff9baf9 0.5 0.5 0.5 0.75 0.75 0x3f800001*2
         | 0x3f800001*2 0x3f9fffff*6
         | 0x3f9fffff*8
         | 0x3f9fffff*8
         | 0x3f9fffff*4 1.5*4
         | 1.5 1.5 1.5 0x3fd5851d*2 0x3ff6a878 0x5f11e9ad*2
         | 0x7ead375b 0x7eb950f3 0x7eff218b 0x7f7fffff*5
         | 0x7f7fffff*8
         | 0x7f7fffff*8
         | 0x7f7fffff inf*6 snan
         | snan*8
         | snan -0*6 -1e-45
         | -1e-45*7 -4e-45
         | -4e-45 0x9c3e2e79 0x9f55747e -0.5 0xbf780000*2 -1.5 -1.5
         | -1.5*4 0xdf842108*2 -inf -inf
         | -inf*8
         | 0xffc00001*6 1.5 1.5
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 8, 28, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: FP32
         | 0x3fc00002 0xbfc00004 3e-45 inf 0x80400000 -3e-45 0 nan
         | 0x3f800002 0x3fc00003 0x00800000 inf nan -inf nan -inf
         | 0x34ffffff -0 3e-45 0 -0 0 0 nan
         | 0 inf -inf 0xfeffffff nan*4
         | 0 0 0 nan nan -0 -0 -0
         | nan nan 0 inf nan -0 -0 -inf
         | nan 0xb61fffff 0x368fffff 0x3707ffff 7e-44 0x3783ffff 0x00000062 0x3801ffff
         | 0x000000c2 0x3880ffff 0x00000182 0x39007fff 0xb8de79c2 0x00000602 0x3a001fff 0x00000c02
         | 0x3a800fff 0x00001802 0x3b0007ff 0x00003002 0x3b8003ff 0x00006002 0x3c0001ff 0x0000c002
         | 0x3c8000ff 0x00018002 0x3d00007f 0x00030002 0x3d80003f 0x00060002 0x3e00001f 0x000c0002
         | 0x3e80000f 0x3f000007 0x00300002 0x3f800003 0x40000001 0x007fffff 0x807fffff 0x00800000
         | 0x80800000 1.1e-44 0x007fffff 0x807fffff 1e-45 -1e-45 inf 0x80800000
         | 0xbfc00002 -inf 3e-45 1 0x3f9fffff 0x3fdbffff 0x3feaffff 0x3feebfff
         | 0x3fefafff 0x3fefebff 0x3feffaff 0x3feffebf 0x3fefffaf 0x3fefffeb inf 0x80000010
         | -1 0xbf9ffffd 0xbfe5ffff 0xbfed7fff 0xbfef5fff 0xbfefd7ff 0xbfeff5ff 0xbfeffd7f
         | 0xbfefff5f 0xbfefffd7 0xbfeffff5 -inf 0 0x00800000 2.25 nan
         | -0 0x80800000 nan 0x3fffffff 0xbfffffff 0xc0368fdd 0x7f7fffff 0xff7fffff
         | 0xb42d375b 0x362dbbe4 0xb53f5928 0x361fffff 0x3707ffff 0x3783ffff 0x3801ffff 0x3880ffff
         | 0x39007fff 0x39803fff 0x3a001fff 0x3a800fff 0x3b0007ff 0x3b8003ff 0x3c0001ff 0x3c8000ff
         | 0x3d00007f 0x3d80003f 0x3e00001f 0x3e80000f 0x3f7fffef 0x3f7fffff 0x7f7fffff 0xff7fffff
         | -inf inf inf inf nan -inf nan nan
         | nan*8
         | nan -0 -0 nan 0 nan nan -0
         | -0 -inf nan 0 0 inf nan -6e-45
         | 0x35bfffff 0x800002c9 0x001903a7 -0 -0.5 0.5 -0 -2.25
         | -inf nan 0x00bffffe inf -inf inf nan -inf
         | -inf -inf nan nan inf inf inf nan
         | nan*6 0x3fc00002 0xbfc00004
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16 valid=22x8 cycle | 1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01 1.001 1.501 6.1e-5 inf 0 -6e-8 snan -inf 65504 -0.25 2 0 2 -2 -0 inf 6e-8 inf -inf -65504 1 0 inf snan 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 inf snan -0 -6e-8 -inf 0xfe01 -65504 65504 (65504 1.5)*3 65504 65504 65504 0x0c40 1e-6 0x07ff 0x87ff -6e-8 65504 -6.1e-5 -1.5 -65504 1.886 -1.886 1e-7 0.8003 0.998 1.375 1.492 52448 -2.4e-7 0x80cd -0.8003 -1 -1.4375 0xbdf0 -52448 0 0x02aa 0.6665 1.5 43680 snan -0 0x82aa -0.6665 -43680 0xfe01 -1.655 245.875 0xdbaf 0x80f7 -3e-7 2e-7 6e-8 5.4e-7 1e-6 1.97e-6 3.9e-6 0x0100 1 -1 -1.5 6e-8 1.5 inf -0 -1.5 0xfe01 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8 snan -6e-8 -inf 0xfe01 0 6e-8 inf snan -0 -6e-8 -inf 0xfe01 1.5 -65504 0x9233 0x1f49 0x9f49 0x1dff 0x9dff 6e-8 0 1.5 inf snan -6.1e-5 -inf 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 -0 -6e-8 -1.5 -inf 0xfe01
        U#1: FP16 valid=22x8 cycle | 1.5*4 -0.5*4 1.001*4 inf*4 6e-8*4 -0*4 0.5*4 0xfe01*4 0*10 6e-8*7 3e-7 5.4e-7 1e-6 1.97e-6 1.97e-6 3.9e-6 3.9e-6 7.7e-6 7.7e-6 1.53e-5 3.06e-5 0x0800 0.5 0.5 0.5 0.75 1.001*4 1.061 1.061 1.249*13 1.5*11 1.742 266.5 266.5 26704 28048 28880 29552 65504*8 inf*6 snan*10 -0*6 -6e-8*8 -2e-7 -2e-7 0x9747 0xa064 0xa064 0xa155 0xa155 -0.5 -1.5*6 -inf*10 0xfe01*6
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 8, 22, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: FP16 valid=22x8 cycle | 1.502 -1.504 1e-7 inf 0x8200 -1e-7 0 nan 1.002 1.503 0x0400 inf nan -inf nan -inf 0x1bff -0 1e-7 0 -0 0 0 nan 0 inf -inf -32752 nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xa4ff 0.03513 0.06635 3e-6 0.1288 5.84e-6 0.2537 0x00c2 0.5034 1.003 2.002 6e-8 5e-7 0x0400 0x8400 -6e-8 inf 0x8400 -1.502 -inf 2 -2 1e-7 0.9995 1.247 1.718 1.864 65504 -3e-7 0x8100 -0.9995 -1.249 -1.796 -1.8545 -65504 0 6.1e-5 1 2.25 inf nan -0 -6.1e-5 -1 -inf nan -2.885 inf -inf -0.393 0xa048 0x1d4a 0x1737 0.03513 0.06635 0.1288 0.2537 0.9995 65504 -65504 -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -2.4e-7 0.01171 1.4e-6 0x8400 0x0400 -6.1e-5 6.1e-5 -0 -0 -2.25 -inf nan 0x05fe inf nan -inf -inf -inf nan nan inf inf inf nan*7
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16 valid=21x8 cycle | 1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1 1.01 1.51 0x007f inf 0 -9e-41 snan -inf 3.39e38 -0.25 2 0 2 -2 -0 inf 9e-41 inf -inf 0xff7f 1 0 inf snan 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 inf snan -0 -9e-41 -inf 0xffc1 0xff7f 1.5 3.39e38*4 0x1fad 0x9fad 0x00fe 0x80fe 9e-41 -9e-41 3.39e38 0x807f -1.5 0xff7f 2e-40 3e-39 0x007f 0x3f4e 1 1.375 2.74e38 -2e-40 -4e-40 0xbf4e 0xbf7c -1.4375 0xff4e 0 7.8e-39 1.5 snan -0 0x8055 -0.668 0xffc1 -1.12 0x5f60 0xdf60 0x801f -9e-41 2e-40 5e-40 8e-40 2.9e-39 1 -1 -1.5 9e-41 1.5 inf -0 -1.5 0xffc1 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 snan -9e-41 -inf 0xffc1 0 9e-41 inf snan -0 -9e-41 -inf 0xffc1 1.5 0xff7f 0x9fa4 0x1ff9 0x9ff9 9e-41 0x3f92 0xbf92 0 1.5 inf snan 0x807f -inf 1.49 -1.49 1.19e19 0xdf25 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 -0 -9e-41 -1.5 -inf 0xffc1
        U#1: BF16 valid=21x8 cycle | 1.5*4 -0.5*4 1.01*4 inf*4 9e-41*4 -0*4 0.5*4 0xffc1*4 0*10 9e-41*7 5e-40 8e-40 8e-40 1.6e-39 3e-39 6e-39 1.6e-19 1.6e-19 0.5 0.5 0.75 0.75 1.01*4 1.24*13 1.5*8 1.9375 2.1e19 2.1e19 0x7ee1 1.55e38 3.39e38*7 inf*6 snan*10 -0*6 -9e-41*8 -3e-40 -3e-40 0x9f00 0xa003 0xa003 -0.5 -0.875 -0.875 -1.5*6 0xc02b 0xc02b 0xdfc6 0xdfc6 -inf*10 0xffc1*6
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: BF16 valid=21x8 cycle | 0x3fc2 0xbfc4 2e-40 inf 0x8040 -2e-40 0 nan 0x3f82 1.52 0x0080 inf nan -inf nan -inf 0.0311 -0 2e-40 0 -0 0 0 nan 0 inf -inf 0xfeff nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan -0.155 1.3e-39 0.28 0.527 1.02 0x4001 0x0080 0x8080 0x007f 0x807f 9e-41 -9e-41 inf 0x8080 0xbfc2 -inf 2e-40 3.8e-39 0x009e 1 1.24 1.71 inf -2e-40 -5e-40 -1 -1.23 -1.79 -inf 0 0x0080 2.25 nan -0 0x8080 -1 nan 0xc00b inf -inf -0.426 -0.0142 0.0623 0.155 0.28 0.996 3.39e38 0xff7f -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -4e-40 0.0933 1.8e-39 0x807f 0x007f -0 -1 1 -0 -2.25 -inf nan 0x00be inf 0xc07f 0x407f 0xff7f 3.39e38 nan -inf -inf -inf nan nan inf inf inf nan*7
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TPARTMUL, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid inexact, tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in FP16
    given: {flags: underflow, tiles: {U#1: FP16 pad=snan | 0x7e01}}
    run: &run2 BSTART.SFU TPARTMUL, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | snan}}
    run: *run1
    expect: {flags: invalid underflow, tiles: {M#1: BF16 | nan}}
  - name: 0 0, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    expect: {tiles: {M#1: FP32 | 0}}
  - name: 0 inf, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0, U#1: BF16 pad=snan | inf}}
    run: *run1
    expect: {flags: invalid underflow, tiles: {M#1: BF16 | nan}}
  - name: 1.5 max, in FP16
    given: {flags: underflow, tiles: {U#1: FP16 pad=snan | 65504}}
    run: *run2
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP16 | inf}}
  - name: 1.5 tiny, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 9e-41}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: BF16 | 2e-40}}
  - name: the greatest subnormal and over half, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x200336a9, U#1: FP32 pad=snan | 0x1ff9baf9}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: FP32 | 0x00800000}}
  - name: the greatest subnormal and half, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0x1c00, U#1: FP16 pad=snan | 0.01562}}
    run: *run2
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: an even subnormal exactly, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0x9fd0, U#1: BF16 pad=snan | 0xa000}}
    run: *run1
    expect: {tiles: {M#1: BF16 | 0x0068}}
  - name: zero and under half, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0x99f2623d, U#1: FP32 pad=snan | 0x99d33c3c}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 | 0}}
  - name: even GRS 001, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0.946, U#1: FP16 pad=snan | 0.756}}
    run: *run2
    expect: {flags: divide-by-zero inexact, tiles: {M#1: FP16 | 0.715}}
  - name: the greatest and under half, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0xdf25, U#1: BF16 pad=snan | 0xdfc6}}
    run: *run1
    expect: {flags: underflow inexact, tiles: {M#1: BF16 | 3.39e38}}
  - name: the greatest and half, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0xdf780000, U#1: FP32 pad=snan | 0xdf842108}}
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run2
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run2
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 65504}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 6e-8}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 1e-7}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x1c00, U#1: FP16 | 0.01562}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0.946, U#1: FP16 | 0.756}}
    run: *run2
    expect: {flags: inexact, tiles: {M#1: FP16 | 0.715}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 1e-45}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 3e-45}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x9fd00000, U#1: FP32 | 0xa01d89d8}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x00800000}}
  - name: even GRS 001, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0xbf154e0f, U#1: FP32 | 0xbf6ed744}}
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x3f0b4c1e}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: The dimensions give the result's shape; one source covers it, and neither exceeds it
  cases:
  - name: three physical shapes
    given: {tiles: {T#1: S16 pad=7 | -55 -2 5 | 26 -25 -36, U#1: S16 | 54 -56}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x8 | -2970 112 5 | 26 -25 -36}}
  - name: an uncovered corner
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | 52 2 | -8 -6, U#1: S16 pad=7 | -24 -26 -38}}
  - name: a taller left
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | -4 | 54 | 45, U#1: S16 pad=7 | 19 13 -21 | 8 10 16}}
  - name: a wider left
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | 36 -16 -8 -29, U#1: S16 pad=7 | -4 9 -29 | -15 -52 27}}
  - name: a taller right
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 pad=7 | 35 -8 2 | -4 -14 -50, U#1: S16 shape=16x4 pad=7 | 42 | -45 | -14}}
  - name: a wider right
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | -26 -30 35 | 50 -54 -9, U#1: S16 pad=7 | 9 42 -17 38}}
- rule: Sources of one row are not broadcast over a taller result
  cases:
  - name: an uncovered row
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 pad=7 | 10 58 8, U#1: S16 shape=16x4 pad=7 | 32 7}}
- rule: Without LB2, the result has the physical columns of the left source
  tags: [default-dimensions]
  cases:
  - name: a wider left source
    given: {tiles: {T#1: S16 shape=16x4 | -42 23, U#1: S16 shape=32x2 pad=7 | -47}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x4 | 1974 23}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -45, U#1: S32 | -34}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 21, U#1: S16 | 26}}
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -43, U#1: S8 | 24}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 17, U#1: U32 | 15}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 53, U#1: U16 | 22}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 24, U#1: U8 | 16}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    given: {tiles: {U#1: U16 shape=16x4 | 36 10}}
    run: &run3 BSTART.SFU TPARTMUL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S32
    given: {tiles: {T#1: S32 | 48 52 56 | -30 -44 -58}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | -49 -21 -23 | 28 -59 _, U#1: S16 shape=16x4 | -10 -43 | -59 -12}}
  - name: the second source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: BF16 | 0.5 3.5 -0.75, U#1: BF16 | -2.5 3 -1.75 | 3.5 -2 _}}
    run: &run4 BSTART.SFU TPARTMUL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S8
    given: {tiles: {T#1: S8 shape=32x4 layout=ColumnMajor | 5 -45, U#1: S8 | 31 14 -44 | -18 48 -5}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in FP16
    given: {tiles: {T#1: FP16 | -2 2.5 -1.5 | -3 1.75 0.5, U#1: FP16 layout=ColumnMajor | -3 -1.75 -1.25 | 3.5 -2.5 -2}}
    run: &run5 BSTART.SFU TPARTMUL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 shape=32x4 layout=NZ | 23, U#1: U8 | 8 49 10 | 32 37 12}}
    run: &run6 BSTART.SFU TPARTMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 shape=16x4 | 48 -42 | -11 28, U#1: S16 layout=NZ | -47 23 -20 | 53 16 -25}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: partial-rows-fit
  given: {tiles: {T#1: U8 shape=32x4 | 49 | 31, U#1: U32 shape=8x4 | 2 56 | 20 45}}
  cases:
  - name: the first source of another type, in U32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 1.3e-44 6.2e-44 8.3e-44 | 5.2e-44 1.5e-44 7e-44}}
    run: &run7 BSTART.SFU TPARTMUL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in BF16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -2 -3 -1.5 | 1.75 1.25 -0.5, U#1: FP16 | 2.125 2.0625 -2.1875 | -1.75 1.8125 -2}}
    run: *run4
  - name: the first source with another valid row, in FP16
    given: {tiles: {T#1: FP16 | 0.5 -3 2 (| 0.75 -1.75 -1.5)*2, U#1: FP16 shape=16x4 | -0.5}}
    run: *run5
  - name: the second source with another valid row, in U8
    given: {tiles: {U#1: U8 | 57 18 16 | 56 5 11 | 56 5 11}}
    run: *run6
  - name: the first source with another valid column, in S16
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 | 57 -2 -39 -39 | -59 -31 7 7, U#1: S16 shape=16x4 | -40 -27}}
  - name: the second source with another valid column, in U16
    breaks: partial-columns-fit
    given: {tiles: {T#1: U16 shape=16x4 | 49, U#1: U16 | 26 32 27 27 | 52 50 42 42}}
    run: *run3
  - name: the first source with a valid column fewer, in U32
    breaks: partial-source-covers
    given: {tiles: {T#1: U32 shape=8x4 pad=1 | 9 44 | 37 11}}
    run: *run7
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U8 | 57 18 16 | 56 5 11}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S16
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 | 57 -2 -39 | -59 -31 7, U#1: S16 shape=16x4 | -40 -27}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    breaks: partial-columns-fit
    given: {tiles: {T#1: FP32 shape=8x4 | 1.75 -0.5 | 0.75 2.5, U#1: FP32 | -1.25 -2.5 3 | -2 3.5 1.5}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S8 | 25 -27 -5 | -51 -28 -55, U#1: S8 | -34 2 21 | 32 53 22}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S32
    breaks: partial-source-covers
    given: {tiles: {T#1: S32 | -20 45 46 | -39 -41 -33, U#1: S32 | -42 -14 -8 | 51 -50 11}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U32
    breaks: partial-source-covers
    given: {tiles: {T#1: U32 | 9 44 59 | 37 11 50}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | -2 -3 -1.5 | 1.75 1.25 -0.5, U#1: BF16 | 3 2.5 -3.5 | -0.5 0.75 -2}}
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 0.5 -3 2 | 0.75 -1.75 -1.5, U#1: FP16 shape=16x4 | -0.5}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in U8
    breaks: destination-whole-rows
    given: {tiles: {U#1: U8 | 57 18 16 | 56 5 11}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U8
    breaks: destination-holds-region
    given: {tiles: {T#1: U8 shape=2x128 | 40 11 | 33 22, U#1: U8 shape=2x128 | 11 35 5 | 18 27 14}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U32 | 50 10 19 | 35 28 7, U#1: U32 shape=8x4 | 16 39}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {tiles: {T#1: FP16 | -1.5 -3.5 -0.75 | 0.5 -2 -1.75, U#1: FP16 shape=16x4 | -2.5 -1.75 | -0.5 0.75}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 shape=16x4 | 22 57 | 12 -34, U#1: S16 | 50 -14 23 | 6 -30 47}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TPARTMUL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 shape=16x4 | 45, U#1: S16 | -3 -8 -46 | -43 25 56}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {M#1: S16 | -135 -8 -46 | -43 25 56}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 -36, U#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 2120 1116}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 -36, U#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 2120 1116}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 -36, M#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 2120 1116}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 53 -36, N#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 2120 1116}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 40 -31, N#1: S16 pe_mask=1000 | 53 -36}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 2120 1116}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 -36, U#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 2120 1116}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 -36, M#1: S16 pe_mask=1000 | 40 -31}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 2120 1116}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 | 4, U#1: U16 pe_mask=1110 | 9}}
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 | 36}}
  - name: one row, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0001 | -1.25 -1.5 -0.75 -1.75 2 0.5, U#1: FP16 pe_mask=0001 | 0.75 -2.5 1.25 3.5 0.5}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 | -0.9375 3.75 -0.9375 -6.125 1 0.5}}
  - name: past 8 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=3x9 repeat
         | 0.5 -0.75 0.5 1.5 2.5 -1.5 2.5
         | -0.75 -3 0.5 -3 2.5 -1.25 -3.5
         | 2 -1.25 -1.5 2 1.25 1.75 1.75
        U#1: BF16 shape=4x16 pe_mask=1100 | 3.5 3.5 -1.5 -1.25 -0.5 -1.25
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100
         | 1.75 -2.625 -0.75 -1.875 -1.25 1.875 2.5 0.5 -0.75
         | -0.75 -3 0.5 -3 2.5 -1.25 -3.5 -0.75 -3
         | 2 -1.25 -1.5 2 1.25 1.75 1.75 2 -1.25
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=2x19 repeat | 22 44 -20 -46 -8 35 -49 | 9 47 51 -15 -5 10 -59
        U#1: S16 pe_mask=0100 valid=2x19 repeat | 51 43 -14 38 22 27 4 | 19 -18 -13 56 -50 45 44
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0100 valid=2x19 repeat
         | 1122 1892 280 -1748 -176 945 -196
         | 171 -846 -663 -840 250 450 -2596
  - name: past 32 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=2x33 repeat
         | -1.25 0.75 2.5 1.25 1.5 0.5 -3.5
         | 1.75 3.5 -3 3 2.5 1.5 1.75
        U#1: FP16 valid=2x33 repeat
         | 1.25 -0.75 2 -0.5 -3 0.5 -1.75
         | 3.5 3.5 1.25 -2.5 -2 1.5 -0.75
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=2x33 repeat
         | -1.5625 -0.5625 5 -0.625 -4.5 0.25 6.125
         | 6.125 12.25 -3.75 -7.5 -5 2.25 -1.3125
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0010 valid=1x67 repeat | -31 -46 -47 17 4 37 50, U#1: S16 pe_mask=0010 valid=1x67 repeat | 13 35 -16 -51 -3 -23 19}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=1x67 repeat | -403 -1610 752 -867 -12 -851 950}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=2x131 repeat | 13 35 27 36 4 23 29 | 49 22 48 40 34 50 6
        U#1: U16 pe_mask=1000 valid=2x131 repeat | 19 32 23 43 21 57 7 | 48 41 12 4 16 5 49
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1000 valid=2x131 repeat
         | 247 1120 621 1548 84 1311 203
         | 2352 902 576 160 544 250 294
  - name: past 128 rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=131x2 repeat | -1.75 -0.75 | 2 -2.5 | 1.5 -2.5 | 3.5 3 | -0.5 0.75
        U#1: BF16 pe_mask=0001 valid=131x2 repeat | -1.25 0.75 | -0.75 3 | 1.5 3 | 3.5 -2.5 | 3.5 -1.5
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=131x2 repeat
         | 2.1875 -0.5625
         | -1.5 -7.5
         | 2.25 -7.5
         | 12.25 -7.5
         | -1.75 -1.125
  - name: an odd shape in wide rows, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=0100 | 1.75 -0.5 1.5 1.75 | 0.5 -3 0.75 -3.5 | -1.25 -2.5 1.5 -2
        U#1: FP16 shape=4x32 pe_mask=0100
         | -2 2.5 -3.5 1.75 -2
         | 0.75 1.75 0.5 2.5 1.25
         | -1.25 -3.5 1.5 1.5 3
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 shape=4x32 pe_mask=0100
         | -3.5 -1.25 -5.25 3.0625 -2
         | 0.375 -5.25 0.375 -8.75 1.25
         | 1.5625 8.75 2.25 -3 3
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 valid=16x4 repeat
         | 26 20 5 44
         | 42 17 35 19
         | 41 8 3 46
         | 53 58 40 36
         | 39 28 6 54
        U#1: U16 valid=16x4 repeat
         | 33 45 35 17
         | 22 9 5 2
         | 31 12 54 26
         | 46 56 24 55
         | 43 48 41 19
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=16x4 repeat
         | 858 900 175 748
         | 924 153 175 38
         | 1271 96 162 1196
         | 2438 3248 960 1980
         | 1677 1344 246 1026
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 | 19, U#1: S32 pe_mask=1100 | -37}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1100 | -703}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 38 | 39 | 22 | 25 | 7 | 38, U#1: U32 pe_mask=1110 | 9 | 23 | 15 | 55 | 8}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 | 342 | 897 | 330 | 1375 | 56 | 38}}
  - name: past 8 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=3x9 repeat
         | 2.5 -3.5 0.5 3 0.75 -0.5 1.75
         | -2 -2.5 -0.75 3.5 -3 -1.25 -2
         | 1.25 0.75 3 -1.75 -1.5 -1.25 2.5
        U#1: FP32 shape=2x16 pe_mask=0010 | 1.75 2 0.75 1.5 -3 -0.5 3
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0010
         | 4.375 -7 0.375 4.5 -2.25 0.25 5.25 2.5 -3.5
         | -2 -2.5 -0.75 3.5 -3 -1.25 -2 -2 -2.5
         | 1.25 0.75 3 -1.75 -1.5 -1.25 2.5 1.25 0.75
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=2x33 repeat | 3 34 2 17 51 5 29 | 12 19 45 59 6 8 27
        U#1: U32 pe_mask=1000 valid=2x33 repeat | 34 17 59 58 57 16 11 | 23 36 35 22 54 53 31
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1000 valid=2x33 repeat
         | 102 578 118 986 2907 80 319
         | 276 684 1575 1298 324 424 837
  - name: past 64 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x67 repeat | -2 2.5 -1.75 0.75 -1.5 -1.25 3, U#1: FP32 pe_mask=1110 valid=1x67 repeat | 1.25 -3.5 3 2.5 0.5 0.75 -1.75}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=1x67 repeat | -2.5 -8.75 -5.25 1.875 -0.75 -0.9375 -5.25}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 valid=1x131 repeat | 19 36 -34 52 6 -54 18, U#1: S32 valid=1x131 repeat | -58 -48 -19 -51 -41 -56 15}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 valid=1x131 repeat | -1102 -1728 646 -2652 -246 3024 270}}
  - name: past 16 rows, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=19x2 repeat | 0.5 -3 | -0.5 3.5 | -0.75 1.5 | -1.25 -0.75 | 2.5 -1.25
        U#1: FP32 pe_mask=0001 valid=19x2 repeat | -1.25 1.5 | 1.75 -0.5 | -3.5 -2 | -0.75 -0.5 | 2.5 -3
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0001 valid=19x2 repeat
         | -0.625 -4.5
         | -0.875 -1.75
         | 2.625 -3
         | 0.9375 0.375
         | 6.25 3.75
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=131x1 repeat | -29 | -47 | -41 | 32 | -3, U#1: S32 pe_mask=1000 valid=131x1 repeat | 45 | 42 | -46 | -17 | 59}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=131x1 repeat | -1305 | -1974 | 1886 | -544 | -177}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=8x4 repeat
         | 36 24 35 9
         | 4 46 18 45
         | 21 51 30 50
         | 16 54 20 11
         | 34 10 52 3
        U#1: U32 shape=8x4 pe_mask=0010 | 29 49 | 26 14 | 27 58
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010
         | 1044 1176 35 9
         | 104 644 18 45
         | 567 2958 30 50
         | 16 54 20 11
         | 34 10 52 3
         | 36 24 35 9
         | 4 46 18 45
         | 21 51 30 50
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | 43 -29 -38 -47 -39 -45, U#1: S8 pe_mask=0100 | 39 -7 54 -25 14 -10}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 | -115 -53 -4 -105 -34 -62}}
  - name: one column, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 | 42 | 30 | 17 | 51 | 35 | 42, U#1: U8 pe_mask=1100 | 48 | 27 | 29}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 | 224 | 42 | 237 | 51 | 35 | 42}}
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=2x19 repeat | 39 31 4 23 49 7 20 | 37 53 48 22 52 47 14
        U#1: U8 pe_mask=1110 valid=2x19 repeat | 38 7 52 17 23 20 4 | 30 47 48 37 12 43 6
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=2x19 repeat | 202 217 208 135 103 140 80 | 86 187 0 46 112 229 84}}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=2x33 repeat | 16 3 28 27 -29 26 20 | -36 -25 9 -17 54 10 44
        U#1: S8 pe_mask=0010 valid=2x33 repeat | -35 -9 56 -38 16 -32 -58 | 15 19 -23 12 59 51 29
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 valid=2x33 repeat | -48 -27 32 -2 48 -64 120 | -28 37 49 52 114 -2 -4}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=2x131 repeat | -48 -59 -24 58 -55 13 -5 | -3 56 39 -4 -50 38 -22
        U#1: S8 pe_mask=1100 valid=2x131 repeat | -15 -49 -3 28 12 4 32 | 45 -11 -24 33 -44 -6 39
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=2x131 repeat | -48 75 72 88 108 52 96 | 121 -104 88 124 -104 28 -90}}
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=19x2 repeat | 16 40 | 57 12 | 35 3 | 28 5 | 8 59
        U#1: U8 pe_mask=1000 valid=19x2 repeat | 35 24 | 6 38 | 47 53 | 45 26 | 42 50
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=19x2 repeat | 48 192 | 86 200 | 109 159 | 236 130 | 80 134}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 valid=131x2 repeat | 32 -20 | 40 -14 | 21 46 | 29 37 | -6 -34, U#1: S8 valid=131x2 repeat | 49 31 | -39 -55 | 27 14 | 20 53 | 32 30}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 valid=131x2 repeat | 32 -108 | -24 2 | 55 -124 | 68 -87 | 64 4}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 shape=4x32 pe_mask=0001 | 40 56 32 2 11 | 14 27 28 47 33 | 53 39 45 15 31, U#1: U8 shape=4x32 pe_mask=0001 | 51 | 3}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 shape=4x32 pe_mask=0001 | 248 56 32 2 11 | 42 27 28 47 33 | 53 39 45 15 31}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=32x4 repeat
         | -42 31 23 -56
         | -5 47 46 -26
         | -15 -33 45 -11
         | 10 -7 -13 -24
         | 50 -3 -44 -29
        U#1: S8 pe_mask=1110 valid=32x4 repeat
         | 52 -47 5 -11
         | -48 28 15 32
         | -58 -24 7 4
         | -29 20 -57 41
         | -38 39 21 49
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=32x4 repeat
         | 120 79 115 104
         | -16 36 -78 -64
         | 102 24 59 -44
         | -34 116 -27 40
         | -108 -117 100 115
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 31 36 39 59 8 4 12 | 27 3 50 42 11 26 45, U#1: U8 valid=2x1031 repeat | 2 14 59 49 21 11 46 | 19 12 41 44 28 30 48}}
    run: BSTART.SFU TPARTMUL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 62 248 253 75 168 44 40 | 1 36 2 56 52 12 112}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 27 | 39 | 53 | 13 | 58, U#1: U16 valid=1031x1 repeat | 38 | 3 | 19 | 28 | 20}}
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 1026 | 117 | 1007 | 364 | 1160}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3 -3 3 -0.75 -0.5 -2.5 -0.5
         | -1.25 1.5 3.5 -0.5 2 3.5 -2.5
         | -1.5 -2 -0.75 1.5 1.75 1.75 2.5
         | 3 -1.75 -1.25 2 -0.75 -3.5 3.5
         | 0.5 -1.75 2.5 2 1.25 -1.25 1.5
        U#1: FP16 valid=37x43 repeat
         | 0.75 1.5 0.5 -1.75 -2 -2.5 3.5
         | -3 1.25 1.75 -3 -1.25 -2 -1.5
         | 1.5 2 -2.5 -2 2.5 1.75 -1.25
         | 3 0.5 -0.75 3 0.5 3.5 -1.5
         | 3.5 1.25 -0.75 -0.75 -2.5 -3.5 1.75
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 2.25 -4.5 1.5 1.3125 1 6.25 -1.75
         | 3.75 1.875 6.125 1.5 -2.5 -7 3.75
         | -2.25 -4 1.875 -3 4.375 3.0625 -3.125
         | 9 -0.875 0.9375 6 -0.375 -12.25 -5.25
         | 1.75 -2.1875 -1.875 -1.5 -3.125 4.375 2.625
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.75 1.25 1.75 -1.25 0.5 -0.75 -2
         | 2 2 -1.75 1.5 -1.5 2 1.5
         | 1.75 -0.5 -1.25 -0.75 -3.5 3.5 2.5
         | -0.5 1.75 3 -3 3 3.5 0.5
         | 3.5 -1.25 -2.5 3 -2.5 1.5 -2.5
        U#1: FP32 valid=16x128 repeat
         | 3 -1.5 1.25 -1.75 -1.25 1.5 0.75
         | -0.5 -0.75 2.5 2 -0.75 0.75 2
         | -3 2 -0.5 1.75 3.5 3.5 -2
         | -3 -1.5 1.75 -3.5 1.25 2.5 -1.75
         | -1.25 -0.5 2.5 1.5 -2.5 3.5 -0.5
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -2.25 -1.875 2.1875 2.1875 -0.625 -1.125 -1.5
         | -1 -1.5 -4.375 3 1.125 1.5 3
         | -5.25 -1 0.625 -1.3125 -12.25 12.25 -5
         | 1.5 -2.625 5.25 10.5 3.75 8.75 -0.875
         | -4.375 0.625 -6.25 4.5 6.25 5.25 1.25
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -34 -14 -24 33 6 17 -39
         | 43 47 -4 -45 56 2 35
         | 26 57 -8 42 54 40 -28
         | -32 -12 -31 -51 -5 53 -13
         | -44 -58 -20 7 -55 46 -18
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | -15 -53 33 34 -8 4 -31
         | -11 12 -48 21 30 23 26
         | -43 -24 39 -19 40 -32 58
         | 36 -5 14 -47 -29 -44 27
         | -10 46 51 -59 49 55 -20
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 510 742 -792 1122 -48 68 1209
         | -473 564 192 -945 1680 46 910
         | -1118 -1368 -312 -798 2160 -1280 -1624
         | -1152 60 -434 2397 145 -2332 -351
         | 440 -2668 -1020 -413 -2695 2530 360
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 8 -26 6 | -38 51 -23
        U#1: S16 | 31 -10 9 | -8 -39 -44
      pes:
        1: {tiles: {T#1: S16 | -50 57 49 | 31 -47 20, U#1: S16 | 28 -27 -7 | 19 -16 3}}
        2: {tiles: {T#1: S16 | 48 11 10 | 36 17 52, U#1: S16 | -31 -39 -33 | -19 -26 41}}
        3: {tiles: {T#1: S16 | 49 40 -21 | -42 -31 -55, U#1: S16 | 58 -48 53 | -21 49 -12}}
    expect:
      tiles:
        M#1: S16 | 248 260 54 | 304 -1989 1012
      pes:
        1: {tiles: {M#1: S16 | -1400 -1539 -343 | 589 752 60}}
        2: {tiles: {M#1: S16 | -1488 -429 -330 | -684 -442 2132}}
        3: {tiles: {M#1: S16 | 2842 -1920 -1113 | 882 -1519 660}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 13 29 -12 | -5 2 -31
        U#1: S16 shape=16x4 | 39 | 6
      pes:
        1: {tiles: {T#1: S16 | -5 33 -39 | -45 40 -53, U#1: S16 shape=16x4 | 28 | -18}}
        2: {tiles: {T#1: S16 | 41 -10 21 | -20 4 40, U#1: S16 shape=16x4 | -38 | -52}}
        3: {tiles: {T#1: S16 | 41 -33 -45 | -14 -3 -40, U#1: S16 shape=16x4 | -2 | -23}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -82 -33 -45 | 322 -3 -40}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 shape=16x4 | 30 | 46, T#2: S16 | -45 -24 -42 | -15 19 35}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -1350 -24 -42 | -690 19 35}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -45 -24 -42 | -15 19 35}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 3, U#1: S16 | 20}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 10 -31 16, U#1: S16 | -54 52 -15 29}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -540 -1612 -240 29}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 shape=16x4 | 9 -36 | 13 -21, U#1: S16 | -8 -2 17 | -29 -34 -25}}
    run: BSTART.SFU TPARTMUL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  given: {tiles: {T#1: S16 shape=16x4 | 31, U#1: S16 | -57 21 20 | 43 47 -49}}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 shape=16x4 layout=ColumnMajor | 31, U#1: S16 layout=ColumnMajor | -57 21 20 | 43 47 -49}}
  - name: another BSTART
    run: *run3
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1, U#1: U8 | 9 41 52 | 47 57 24}}
    run: *run6
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 35 33 59, U#1: PRED shape=32x4 | 1 1 0 | 1 1 0}}
    run: *run6
  - name: the first source empty
    breaks: source-not-empty
    given: {tiles: {T#1: S16 shape=16x4 valid=1x0}}
  - name: the second source empty
    breaks: source-not-empty
    given: {tiles: {U#1: S16 shape=16x4 valid=1x0}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: no-datr
    given: {tiles: {T#1: S16 shape=16x4 | 31, U#1: S16 | -57 21 20 | 43 47 -49}}
    run: BSTART.SFU TPARTMUL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | 28 38 40 | -18 -8 23, U#1: S16 shape=16x4 | -43 59}}
  expect: {tiles: {M#1: S16 | -1204 2242 40 | -18 -8 23}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | -1204 2242 40 | -18 -8 23}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | 28 38 40 | -18 -8 23}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=16x8 | -43 59}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 28 38 40 | -18 -8 23}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=32x4 | -43 59}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 28 38 40 | -18 -8 23, U#1: S16 shape=16x4 pad=1 | -43 59}}
