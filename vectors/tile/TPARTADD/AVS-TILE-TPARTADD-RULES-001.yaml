id: AVS-TILE-TPARTADD-RULES-001
summary: "TPARTADD: crowded core, floats, signed integers, unsigned integers, flags, small sources, inherited columns, lookalikes, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TPARTADD
origin: avs fill, with the model's results
run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 26 48 11 | 42 -16 6, U#1: S16 | -54 -52 7 | 33 -29 30}}
  expect: {tiles: {M#1: S16 | -28 -4 18 | 75 -45 36}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x512141e1adb68218, GLOBAL_PTR: 0x522291eb9c2e71c2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x300c1665e17c1bf4, ETEMP_ACR0: 0x150c7c4f26ad60cd, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -28 -4 18 | 75 -45 36}}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: FP32 corners, part 1
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001
         | -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan
         | inf 1 -inf 0x7fc00001 -0 0 -1.5 0xff7fffff
         | 1 0 inf snan 0x007fffff 1.5 inf snan
         | -1e-45 -inf 0xffc00001 0 1.5 inf snan -0
         | -inf 0x007fffff 0x417e7ba6 0xbfab5621 -1e-45 inf -0 0xffc00001
         | 0x32a00000 0x33600000 0x33800001 0x33800002 0x33800004 0x33800008 0x33800010 0x33800020
         | 0x33800040 0x33800080 0x33800100 0x33800200 0x33800400 0x33800800 0x33801000 0x33802000
         | 0x33804000 0x33808000 0x33810000 0x33820000 0x33840000 0x33a00000 0x35200000 0x35e00000
         | 0x36600000 0x36c00000 0x37600000 0x37c00000 0x38200000 0x38a00000 0x39200000 0x39c00000
         | 0x3a400000 0x3ac00000 0x3b400000 0x3bc00000 0x3c600000 0x3cc00000 0x3da00000 0.15625
         | 3 5 10 24 40 80 160 320
         | 640 1280 3072 6144 12288 24576 49152 114688
         | 163840 393216 655360 1835008 5242880 0x4b600000 0x4c400000 0x4cc00000
         | 0x4d400000 0xb2a00000 0xb4e00000 0xb5200000 0xb5e00000 0xb6600000 0xb6c00000 0xb7600000
         | 0xb7c00000 0xb8200000 0xb8a00000 0xb9200000 0xb9c00000 0xba400000 0xbac00000 0xbb400000
         | 0xbbc00000 0xbc600000 0xbcc00000 0xbd600000 0xbda00000 0xbe200000 -0.4375 0xbfb80002
         | 0xbfbc0002 0xbfbe0002 0xbfbf0002 0xbfbf8002 0xbfbfc002 0xbfbfe002 0xbfbff002 0xbfbff802
         | 0xbfbffc02 0xbfbffe02 0xbfbfff02 0xbfbfff82 0xbfbfffc2 0xbfbfffe2 0xbfbffff2 0xbfbffffa
         | 0xbfbffffe -1.5 0xbfc00001 -5 -10 -24 -40 -80
         | -160 -320 -640 -1280 -3072 -6144 -12288 -24576
         | -49152 -114688 -163840 -393216 -655360 0xc9e00000 0xcaa00000 0xcb600000
         | 0xcba00000 0xcc400000 0xccc00000 0xcd400000 0x3e927da1 0x35600000 0 1e-45
         | 0x73000000 0x73200000 0x73900000 0 1e-45 1.5 inf snan
         | -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45 1.5
         | inf snan -0 -1e-45 -1.5 -inf 0xffc00001 1e-45
         | snan -1e-45 -1.5 -inf 0xffc00001 0 1e-45 1.5
         | inf snan -0 -1e-45 -1.5 -inf 0xffc00001 0x007fffff
         | 0x32200000 0x33400000 0x33a00000 0x34600000 0.875 0x3f7fffff 0xb2200000 0xbf7fffff
         | 0 1e-45 inf snan -0 -inf 0xffc00001 0xbe91a371
         | -1e-45 0xf3000000 0xf3200000 0xf3800000 0xff7fffff 0 1e-45 snan
         | -0 -1e-45 -1.5 1e-45 -0 -1e-45 -1.5 -inf
        U#1: FP32
         | 0x33800000*4 1e-45*4
         | -0*4 0x7f7fffff*4
         | -inf*4 0*4
         | 0xffc00001*4 0*4
         | 0 0 0 1e-45*5
         | 1e-45 4e-45 0x35100000 0x3f662b14 1 1.5 1.5 1.5
         (| 0x3fc00002*8)*16
         | 0x3fc00002*4 0x3fdb6097 0x407ffffc 0x7f7fffff*2
         | 0x7f7fffff*3 inf*5
         | inf*5 snan snan snan
         | snan*7 -0
         | -0*5 -1e-45 -1e-45 -1e-45
         | -1e-45*7 -4e-45
         | -1*8
         | -1.5*7 0xc14c245b
         | 0xff7fffff*5 -inf -inf -inf
         | -inf -inf -inf 0xffc00001*5
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: FP32
         | 1 0x3f800002 0xbf800002 3 3e-45 0x807fffff 0 nan
         | -0 0 1.5 inf inf 0 -inf nan
         | nan -inf -inf nan 0 0 -1.5 0xff7fffff
         | nan*4 0x007fffff 1.5 inf nan
         | -1e-45 -inf nan 1e-45 1.5 inf nan 1e-45
         | -inf 0x00800002 0x417e7ba7 0xbee1025c 1 inf 1.5 nan
         | 0x3fc00002*2 0x3fc00003*6
         | 0x3fc00003*8
         | 0x3fc00003*6 0x3fc00007 0x3fc00010
         | 0x3fc0001e 0x3fc00032 0x3fc00072 0x3fc000c2 0x3fc00142 0x3fc00282 0x3fc00502 0x3fc00c02
         | 0x3fc01802 0x3fc03002 0x3fc06002 0x3fc0c002 0x3fc1c002 0x3fc30002 0x3fca0002 0x3fd40002
         | 4.5 6.5 11.5 25.5 41.5 81.5 161.5 321.5
         | 641.5 1281.5 3073.5 6145.5 12289.5 24577.5 49153.5 0x47e000c0
         | 0x48200060 0x48c00030 0x49200018 0x49e0000c 0x4aa00003 0x4b600002 0x4c400000 0x4cc00000
         | 0x4d400000 0x3fc00002 0x3fbffffe 0x3fbffffd 0x3fbffff4 0x3fbfffe6 0x3fbfffd2 0x3fbfff92
         | 0x3fbfff42 0x3fbffec2 0x3fbffd82 0x3fbffb02 0x3fbff402 0x3fbfe802 0x3fbfd002 0x3fbfa002
         | 0x3fbf4002 0x3fbe4002 0x3fbd0002 0x3fb90002 0x3fb60002 0x3fac0002 0x3f880002 0.0625
         | 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 0x3a000000 0x39800000
         | 0x39000000 0x38800000 0x38000000 0x37800000 0x37000000 0x36800000 0x36000000 0x35800000
         | 0x35000000 0x34800000 0x34000000 0xc05fffff -8.5 -22.5 -38.5 -78.5
         | -158.5 -318.5 -638.5 -1278.5 -3070.5 -6142.5 0xc63ffa00 0xc6bffd00
         | 0xc73ffe80 0xc7dfff40 0xc81fffa0 0xc8bfffd0 0xc91fffe8 0xc9dffff4 0xca9ffffd 0xcb5ffffe
         | 0xcb9fffff 0xcc400000 0xccc00000 0xcd400000 0x3fffffff 4 0x7f7fffff*2
         | inf*7 nan
         | inf inf inf nan*5
         | nan*7 1e-45
         | nan -1e-45 -1.5 -inf nan -1e-45 0 1.5
         | inf nan -1e-45 -3e-45 -1.5 -inf nan 0x007ffffc
         | -1 0xbf7fffff*2 0xbf7ffffc -0.125 0xb3800000 -1 -2
         | -1.5 -1.5 inf nan -1.5 -inf nan 0xc150b177
         | 0xff7fffff -inf*6 nan
         | -inf -inf -inf nan*5
  - name: FP32 corners, part 2
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 0xffc00001, U#1: FP32 | 0xffc00001}}
    run: &run1 BSTART.SFU TPARTADD, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | nan}}
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
         | -0 0 1.5 inf 65504 -65504 -inf snan
         | inf 1 -inf 0x7e01 -0 0 -1.5 -65504
         | 1 0 inf snan 6.1e-5 1.5 inf snan
         | -6e-8 -inf 0xfe01 0 65504 inf snan -0
         | -inf 6.1e-5 -6.1e-5 3.99 0x1700 -6e-8 inf -0
         | 0xfe01 0x0a00 0x0d00 0x1001 0x1002 0.00049 0x1008 0x1010
         | 0x1020 0x1040 0x1100 0x1d00 0x2100 0x2600 0x2a00 0.15625
         | 0.4375 3 6 10 28 56 96 192
         | 640 1792 6144 10240 28672 0x8a00 0x9d00 0xa100
         | 0xa600 0xaa00 0xb100 -0.4375 -1.439 -1.471 -1.486 -1.494
         | -1.498 -1.5 -1.501 -6 -10 -28 -56 -96
         | -192 -640 -1792 -3072 -6144 -10240 -28672 -4.73
         | 0 16 20 36 0 6e-8 1.5 inf
         | snan -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8
         | 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01
         | 6e-8 snan -6e-8 -1.5 -inf 0xfe01 0 6e-8
         | 1.5 inf snan -0 -1.5 -inf 0xfe01 6.1e-5
         | -8.7e-6 -13.95 7.63e-5 0x0c00 0x0f00 0x1100 0x1700 0x1b00
         | 0.75 0.9995 0x8500 0 6e-8 inf snan -0
         | -inf 0xfe01 -6e-8 -16 -20 -32 -65504 0
         | 6e-8 snan -0 -6e-8 -1.5 6e-8 -0 -6e-8
         | -1.5 -inf 0xfe01 1 1.001 -1.002 3 6e-8
        U#1: FP16
         | 0x1000*4 6e-8*4
         | -0*4 65504*4
         | -inf*4 0*4
         | 0xfe01*4 0*4
         | 0 0 0 6e-8*5
         | 6e-8 0x1000 0x1000 0.0083 0.998 1 1.5 1.5
         | 1.5 1.502*7
         (| 1.502*8)*5
         | 1.502*7 3.924
         | 65504*4 inf*4
         | inf*6 snan snan
         | snan*8
         | -0*6 -6e-8 -6e-8
         | -6e-8*7 -2e-7
         | 0x8100 0x9c80 -1*6
         | -1 -1 -1 -1.5*5
         | -1.5 -1.5 -65504*5 -inf
         | -inf*5 0xfe01 0xfe01 0xfe01
         | 0xfe01 0xfe01 0xfe01 0x1000*4 6e-8
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 8, 23, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: FP16
         | 1 1.002 -1.002 3 1e-7 -6.1e-5 0 nan
         | -0 0 1.5 inf inf 0 -inf nan
         | nan -inf -inf nan 0 0 -1.5 -65504
         | nan*4 6.1e-5 1.5 inf nan
         | -6e-8 -inf nan 6e-8 65504 inf nan 6e-8
         | -inf 0x1080 0x0f00 3.998 1 1 inf 1.5
         | nan 1.502 1.502 1.503*5
         | 1.503 1.503 1.503 1.507 1.512 1.525 1.549 1.658
         | 1.939 4.5 7.5 11.5 29.5 57.5 97.5 193.5
         | 641.5 1794 6144 10240 28672 1.502 1.497 1.492
         | 1.479 1.455 1.346 1.064 0.0625 0.03125 0x2400 0x2000
         | 0x1c00 0x1800 0x1400 -4.5 -8.5 -26.5 -54.5 -94.5
         | -190.5 -638.5 -1790 -3070 -6144 -10240 -28672 -0.8066
         | 65504 inf*7
         | nan inf inf inf nan*4
         | nan*8
         | 6e-8 nan -6e-8 -1.5 -inf nan -6e-8 0
         | 1.5 inf nan -6e-8 -1.5 -inf nan 6.08e-5
         | 0x8192 -13.96 -1 -1 -0.9995 -0.9995 -0.998 -0.9966
         | -0.25 0x9000 -1 -1.5 -1.5 inf nan -1.5
         | -inf nan -65504 -inf*5
         | -inf nan -inf -inf -inf nan nan nan
         | nan nan nan 1 1.002 -1.002 3 1e-7
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=21x8 cycle | 1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan inf 1 -inf 0x7fc1 -0 0 -1.5 0xff7f 1 0 inf snan 0x007f 1.5 inf snan -9e-41 -inf 0xffc1 0 1.5 inf snan -0 -inf 0.98 0xc083 -9e-41 0xbb00 inf -0 0xffc1 0x3a40 0.00171 0.00244 0.00394 0.00397 0.00403 0x3cc0 0x3d40 0x3de0 0.15625 0.3125 7 12 24 112 160 640 1280 2560 0xbae0 0xbbc0 0xbc30 0xbd40 0xbde0 0xbe20 -1.25 0xbfba 0xbfbe -1.5 -1.51 -7 -12 -24 -112 -160 -448 -640 -1280 -2560 0 9e-41 6.65e35 8.3e35 1.5e36 (0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1)*2 9e-41 snan -9e-41 -1.5 -inf 0xffc1 0 9e-41 1.5 inf snan -0 0xff7f -inf 0xffc1 -5e-39 -28.75 0.00061 0.00342 0x3ca0 0.875 0xbbc0 -0.996 0 9e-41 inf snan -0 -9e-41 -inf 0xffc1 0.62 16 0xfb00 -8.3e35 0xfb80 0xff7f 0 9e-41 snan -0 -9e-41 -1.5 9e-41 -0 -9e-41 -1.5 -inf 0xffc1
        U#1: BF16 valid=21x8 cycle | 0x3b80*4 9e-41*4 -0*4 3.39e38*4 -inf*4 0*4 0xffc1*4 0*7 9e-41*6 0.0175 0.179 1 1 1.5 1.5 1.5 0x3fc2*39 3.39e38*5 inf*10 snan*10 -0*6 -9e-41*9 0x801e 0xbd88 -1*6 -1.5*8 0xc015 0xc17f 0xff7f*4 -inf*6 0xffc1*6
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: BF16 valid=21x8 cycle | 1 0x3f82 0xbf82 3 2e-40 0x807f 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xff7f nan*4 0x007f 1.5 inf nan -9e-41 -inf nan 9e-41 1.5 inf nan 9e-41 -inf 0.996 0xc07b 1 1 inf 1.5 nan 0x3fc2 0x3fc2 0x3fc2 1.52 1.52 1.52 1.54 1.5625 1.625 0x3fd6 0x3fea 8.5 13.5 25.5 113.5 162 640 1280 2560 0x3fc2 1.51 1.51 1.46875 1.40625 0x3fae 0x3e88 0.0625 0.03125 0x3c80 0x3c00 -5.5 -10.5 -22.5 -110.5 -158 -446 -640 -1280 -2560 3.39e38 3.39e38 inf*7 nan inf inf inf nan*12 9e-41 nan -9e-41 -1.5 -inf nan -9e-41 0 1.5 inf nan -9e-41 0xff7f -inf nan 0x8054 -28.875 -1 -0.996 -0.98 -0.125 -1.01 -2 -1.5 -1.5 inf nan -1.5 -1.5 -inf nan 0xbfda 0.0625 -inf*6 nan -inf -inf -inf nan*6
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0xd2b11210 0x80000000 0 -1 1 0x7fffffff -2 65535
         | 0x80000000 0x7fffffff 1 -1 65535 65536 0x773ae67d 3
         | -1 0 0x7fffffff 0x80000000*2 0 -1 1
         | 0x8c78c24b -1 0 0x80000000 1 0x7fffffff 1 31
         | 63 127 255 511 1023 2047 4095 8191
         | 16383 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff
         | 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0x2aaaaaa5 0x55555553
         | 0 0x80000000 -1 0x7fffffff 0 0xd2b11210 0x80000000 0
        U#1: S32
         | 0x80010005*4 0x7fffffff*4
         | -1*4 65537*4
         | 1*4 0x80000000*4
         | 0*6 1 1
         | 1*8
         | 1*8
         | 1*6 0x2aaaaaab 0x55555555
         | 0x7fffffff*3 0x80000000 -1 0x80010005*3
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x52b21215 65541 0x80010005 0x80010004 0x80000000 -2 0x7ffffffd 0x8000fffe
         | 0x7fffffff 0x7ffffffe 0 -2 131072 131073 0x773be67e 65540
         | 0 1 0x80000000 0x80000001 0 0x80000000 0x7fffffff 0x80000001
         | 0x8c78c24b -1 0 0x80000000 1 0x7fffffff 2 32
         | 64 128 256 512 1024 2048 4096 8192
         | 16384 262144 524288 1048576 2097152 4194304 8388608 0x01000000
         | 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x55555550 0xaaaaaaa8
         | 0x7fffffff -1 0x7ffffffe -1 -1 0x52b21215 65541 0x80010005
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | -12426 -32768 0 -1 1 32767 -2 255
         | -32768 32767 1 -1 255 256 29142 3
         | -1 0 32767 -32768 -32768 0 -1 1
         | -5722 -1 0 -32768 1 32767 1 7
         | 31 63 1023 2047 4095 8191 16383 10921
         | 21845 0 -32768 -1 32767 0 -12426 -32768
        U#1: S16
         | -32507*4 32767*4
         | -1*4 257*4
         | 1*4 -32768*4
         | 0*6 1 1
         | 1*7 10923
         | 21845 32767 32767 32767 -32768 -1 -32507 -32507
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16
         | 20603 261 -32507 -32508 -32768 -2 32765 -32514
         | 32767 32766 0 -2 512 513 29399 260
         | 0 1 -32768 -32767 0 -32768 32767 -32767
         | -5722 -1 0 -32768 1 32767 2 8
         | 32 64 1024 2048 4096 8192 16384 21844
         | -21846 32767 -1 32766 -1 -1 20603 261
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | 101 -128 0 -1 1 127 -2 15
         | -128 127 1 -1 15 16 84 3
         | -1 0 127 -128 -128 0 -1 1
         | 35 -1 0 -128 1 127 1 15
         | 63 0 -128 -1 127 0 101 -128
        U#1: S8
         | -107*4 127*4
         | -1*4 17*4
         | 1*4 -128*4
         | 0*6 1 1
         | 1 127 127 127 -128 -1 -107 -107
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 8, 5, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8
         | -6 21 -107 -108 -128 -2 125 -114
         | 127 126 0 -2 32 33 101 20
         | 0 1 -128 -127 0 -128 127 -127
         | 35 -1 0 -128 1 127 2 16
         | 64 127 -1 126 -1 -1 -6 21
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x60a34177 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
         | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0xb3f75a17 3
         | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
         | 0x82c74c7e 0xffffffff 0 0x80000000 1 0x7fffffff 1 31
         | 63 127 255 511 1023 2047 4095 8191
         | 16383 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff
         | 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0x2aaaaaa5 0x55555555
         | 0 0x80000000 0xffffffff 0x7fffffff 0 0x60a34177 0x80000000 0
        U#1: U32
         | 0x80010005*4 0x7fffffff*4
         | 0xffffffff*4 65537*4
         | 1*4 0x80000000*4
         | 0*6 1 1
         | 1*8
         | 1*8
         | 1*6 0x2aaaaaab 0x55555555
         | 0x7fffffff*3 0x80000000 0xffffffff 0x80010005*3
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0xe0a4417c 65541 0x80010005 0x80010004 0x80000000 0xfffffffe 0x7ffffffd 0x8000fffe
         | 0x7fffffff 0x7ffffffe 0 0xfffffffe 131072 131073 0xb3f85a18 65540
         | 0 1 0x80000000 0x80000001 0 0x80000000 0x7fffffff 0x80000001
         | 0x82c74c7e 0xffffffff 0 0x80000000 1 0x7fffffff 2 32
         | 64 128 256 512 1024 2048 4096 8192
         | 16384 262144 524288 1048576 2097152 4194304 8388608 0x01000000
         | 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x55555550 0xaaaaaaaa
         | 0x7fffffff 0xffffffff 0x7ffffffe 0xffffffff*2 0xe0a4417c 65541 0x80010005
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 57646 32768 0 65535 1 32767 65534 255
         | 32768 32767 1 65535 255 256 62101 3
         | 65535 0 32767 32768 32768 0 65535 1
         | 16137 65535 0 32768 1 32767 1 31
         | 63 1023 2047 4095 8191 16383 10917 21843
         | 0 32768 65535 32767 0 57646 32768 0
        U#1: U16
         | 33029*4 32767*4
         | 65535*4 257*4
         | 1*4 32768*4
         | 0*6 1 1
         | 1*6 10923 21845
         | 32767 32767 32767 32768 65535 33029 33029 33029
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16
         | 25139 261 33029 33028 32768 65534 32765 33022
         | 32767 32766 0 65534 512 513 62358 260
         | 0 1 32768 32769 0 32768 32767 32769
         | 16137 65535 0 32768 1 32767 2 32
         | 64 1024 2048 4096 8192 16384 21840 43688
         | 32767 65535 32766 65535 65535 25139 261 33029
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 2 128 0 255 1 127 254 15
         | 128 127 1 255 15 16 177 3
         | 255 0 127 128 128 0 255 1
         | 65 255 0 128 1 127 1 7
         | 15 63 0 128 255 127 0 2
        U#1: U8
         | 149*4 127*4
         | 255*4 17*4
         | 1*4 128*4
         | 0*6 1 1
         | 1 1 127 127 127 128 255 149
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 8, 5, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8
         | 151 21 149 148 128 254 125 142
         | 127 126 0 254 32 33 194 20
         | 0 1 128 129 0 128 127 129
         | 65 255 0 128 1 127 2 8
         | 16 64 127 255 126 255 255 151
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 3.39e38}}
  run: *run1
  expect: {tiles: {M#1: FP32 | nan}}
  cases:
  - name: nan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x7fc00001, U#1: FP32 pad=snan | 1.5}}
  - name: snan 1.5, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | snan, U#1: FP16 pad=snan | 1.5}}
    run: &run2 BSTART.SFU TPARTADD, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {M#1: FP16 | nan}}
  - name: 1.5 nan, in BF16
    given: {flags: overflow, tiles: {U#1: BF16 pad=snan | 0x7fc1}}
    run: &run3 BSTART.SFU TPARTADD, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: 1.5 snan, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | snan}}
    expect: {flags: invalid underflow, tiles: {M#1: FP32 | nan}}
  - name: 0 0, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 pad=snan | 0}}
    run: *run2
    expect: {tiles: {M#1: FP16 | 0}}
  - name: 1.5 max, in BF16
    given: {flags: divide-by-zero}
    run: *run3
    expect: {flags: divide-by-zero inexact, tiles: {M#1: BF16 | 3.39e38}}
  - name: inf -inf, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | inf, U#1: FP16 pad=snan | -inf}}
    run: *run2
    expect: {flags: invalid inexact, tiles: {M#1: FP16 | nan}}
  - name: max max, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 3.39e38}}
    run: *run3
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: BF16 | inf}}
  - name: an even subnormal exactly, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 3e-45, U#1: FP32 pad=snan | 0x005ffffe}}
    expect: {tiles: {M#1: FP32 | 0x00600000}}
  - name: even GRS 001, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0.754, U#1: BF16 pad=snan | 0.0125}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {M#1: BF16 | 0x3f44}}
  - name: the greatest and under half, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0x7f7ffffb, U#1: FP32 pad=snan | 0x74890000}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | 0x7f7fffff}}
  - name: the greatest and half, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 112, U#1: FP16 pad=snan | 65408}}
    run: *run2
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
    run: *run2
    expect: {tiles: {M#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan, U#1: FP16 | 1.5}}
    run: *run2
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 65504}}
    run: *run2
    expect: {flags: inexact, tiles: {M#1: FP16 | 65504}}
  - name: max max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 65504, U#1: FP16 | 65504}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 2*8)*8 | 2*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x7f7fffff}}
  - name: max max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 2*8)*8 | 2*7 nan}}
- rule: Sources of one row are not broadcast over a taller result
  cases:
  - name: an uncovered row
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 pad=7 | -23 -51 -45, U#1: S16 shape=16x4 pad=7 | -36 40}}
- rule: Without LB2, the result has the physical columns of the left source
  tags: [default-dimensions]
  cases:
  - name: a wider left source
    given: {tiles: {T#1: S16 shape=16x4 | 4 17, U#1: S16 shape=32x2 pad=7 | 11}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x4 | 15 17}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -47, U#1: S32 | -13}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -28, U#1: S16 | 52}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 14, U#1: S8 | 44}}
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 45, U#1: U32 | 3}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 22, U#1: U16 | 46}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 32, U#1: U8 | 41}}
    run: &run4 BSTART.SFU TPARTADD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP32
    given: {tiles: {U#1: FP32 shape=8x4 | -3.5}}
    run: &run5 BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in BF16
    given: {tiles: {T#1: BF16 | 1.25 0.75 -0.5 | -3.5 -2.5 -2}}
    run: &run6 BSTART.SFU TPARTADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S8 | 25 44 36 | 39 -28 _, U#1: S8 | -7 -49 -10 | 18 27 58}}
    run: &run7 BSTART.SFU TPARTADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 30 47 34 | 39 5 8, U#1: U32 shape=8x4 | 29 | _}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S16
    given: {tiles: {T#1: S16 shape=16x4 layout=ColumnMajor | -44 -10 | 8 -47, U#1: S16 | 51 54 38 | 39 44 -37}}
  - name: the second source by columns, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 | 3.5 1.5, U#1: FP32 layout=ColumnMajor | -2 -2.5 3.5 | 3 -1.75 0.5}}
    run: *run5
  - name: the first source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 layout=NZ | 3.5 -1.25 -0.75, U#1: FP16 | -0.5 1.5 -3 | -0.75 -2 1.75}}
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 shape=32x4 | -18 -32 | 8 37, U#1: S8 layout=NZ | 13 -36 30 | -5 -4 -3}}
    run: *run7
- rule: The operands have the types and the shapes that the header gives them
  breaks: partial-rows-fit
  given: {tiles: {T#1: FP32 shape=8x4 | -0.5 2.5 | 2 -1.75, U#1: FP32 | 2 -0.5 -3.5 | -3 1.75 1.5}}
  cases:
  - name: the first source of another type, in S16
    breaks: source-type
    given: {tiles: {T#1: FP16 shape=16x4 | 3.1e-6 0xffe6 | 3.34e-6 2.74e-6, U#1: S16 | 35 5 14 | -48 51 -10}}
  - name: the second source of another type, in BF16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -2.5 -1.75 1.5 | 1.25 -0.75 0.5, U#1: FP16 | -1.9375 -1.75 1.90625 | 2 -2.1875 0xbfe0}}
    run: *run6
  - name: the first source with another valid row, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 | -0.5 2.5 | 2 -1.75 | 2 -1.75}}
    run: *run5
  - name: the second source with another valid row, in FP32
    given: {tiles: {U#1: FP32 | 2 -0.5 -3.5 | -3 1.75 1.5 | -3 1.75 1.5}}
    run: *run5
  - name: the first source with another valid column, in S32
    breaks: partial-columns-fit
    given: {tiles: {T#1: S32 | -51 -26 -34 -34 | -18 -38 11 11, U#1: S32 | 28 -13 2 | 34 -30 19}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in U16
    breaks: partial-columns-fit
    given: {tiles: {T#1: U16 shape=16x4 | 34, U#1: U16 | 56 36 44 44 | 19 38 3 3}}
    run: &run8 BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in U8
    breaks: partial-source-covers
    given: {tiles: {T#1: U8 shape=32x4 pad=1 | 34 50 | 14 43, U#1: U8 shape=32x4 | 53}}
    run: &run9 BSTART.SFU TPARTADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in U8
    breaks: source-not-empty
    given: {tiles: {T#1: U8 | 34 50 32 | 14 43 3, U#1: U8 shape=32x4 valid=1x0 pad=1}}
    run: *run9
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP16
    breaks: partial-source-covers
    given: {tiles: {T#1: FP16 shape=16x4 | 1.5 -2.5 | -1.75 3.5, U#1: FP16 | 3.5 -1.5 -2.5 | 2 -3 -0.75}}
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S32
    breaks: partial-columns-fit
    given: {tiles: {T#1: S32 | -51 -26 -34 | -18 -38 11, U#1: S32 | 28 -13 2 | 34 -30 19}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 34 50 32 | 14 43 3, U#1: U8 shape=32x4 | 53}}
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S8
    breaks: partial-source-covers
    given: {tiles: {T#1: S8 | -47 -22 9, U#1: S8 | -11 -36 52 | 40 -44 21}}
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 shape=16x4 | 52 -26 | 56 46, U#1: S16 | 35 5 14 | -48 51 -10}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | -2.5 -1.75 1.5 | 1.25 -0.75 0.5, U#1: BF16 | -1.5 -0.5 1.25 | 2 -3.5 -1.75}}
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 | 49 47 55, U#1: U32 | 48 43 4 | 20 51 26}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in FP32
    breaks: destination-whole-rows
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U32
    breaks: destination-holds-region
    given: {tiles: {T#1: U32 shape=2x128 | 24 50 14 | 26 10 58, U#1: U32 shape=1x128 | 21 35 27}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S8 | 12 10 40 | -31 -26 -49, U#1: S8 shape=32x4 | 13 -11}}
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {tiles: {T#1: U16 shape=16x4 | 51 | 45, U#1: U16 | 39 19 8 | 43 49 37}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 12 55 -5 | 10 -36 46, U#1: S16 shape=16x4 | -45 22}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TPARTADD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -30 -10 -4 | -36 13 -58, U#1: S16 | 50 21 23 | -49 -13 47}}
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
    expect: {tiles: {M#1: S16 | 20 11 19 | -85 0 -11}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 shape=32x2 pe_mask=1000 | -16, U#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 23 13}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=32x2 pe_mask=1000 | -16, U#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 23 13}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=32x2 pe_mask=1000 | -16, M#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 23 13}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=32x2 pe_mask=1000 | -16, N#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 23 13}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 39 13, N#1: S16 shape=32x2 pe_mask=1000 | -16}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 23 13}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=32x2 pe_mask=1000 | -16, U#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 23 13}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=32x2 pe_mask=1000 | -16, M#1: S16 pe_mask=1000 | 39 13}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 23 13}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given: {tiles: {T#1: S8 | -56, U#1: S8 | -5}}
    run: *run4
    expect: {tiles: {M#1: S8 | -61}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 11 41 19 53 7 15, U#1: U8 shape=16x8 pe_mask=0100 | 58 33 47}}
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 | 69 74 66 53 7 15}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=3x9 repeat
         | -5 -9 32 27 -42 38 -26
         | -21 22 8 47 -24 -31 -20
         | 33 -44 37 16 -25 -57 14
        U#1: S8 shape=8x16 pe_mask=0010 | 23 -24 13 | 43 47 39
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0010
         | 18 -33 45 27 -42 38 -26 -5 -9
         | 22 69 47 47 -24 -31 -20 -21 22
         | 33 -44 37 16 -25 -57 14 33 -44
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=2x19 repeat | 24 28 40 45 57 33 32 | 25 48 3 50 38 5 59
        U#1: U8 pe_mask=1000 valid=2x19 repeat | 14 4 26 43 50 24 3 | 48 46 2 37 5 17 35
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=2x19 repeat | 38 32 66 88 107 57 35 | 73 94 5 87 43 22 94}}
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=2x33 repeat | 56 38 19 50 32 34 24 | 3 58 5 39 2 53 31
        U#1: U8 pe_mask=0001 valid=2x33 repeat | 22 59 42 17 28 38 24 | 15 30 58 35 20 21 31
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=2x33 repeat | 78 97 61 67 60 72 48 | 18 88 63 74 22 74 62}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 valid=1x67 repeat | -10 -22 57 18 16 -29 13, U#1: S8 pe_mask=1110 valid=1x67 repeat | -23 -16 11 -49 -2 -3 21}}
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=1x67 repeat | -33 -38 68 -31 14 -32 34}}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=2x131 repeat | 57 15 38 55 37 24 35 | 4 47 41 21 31 29 23
        U#1: U8 pe_mask=1100 valid=2x131 repeat | 15 4 13 45 57 8 29 | 37 27 41 12 44 28 10
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=2x131 repeat | 72 19 51 100 94 32 64 | 41 74 82 33 75 57 33}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=131x2 repeat | 11 53 | -14 -27 | 21 -26 | -52 -54 | -2 -22
        U#1: S8 pe_mask=0001 valid=131x2 repeat | -57 33 | -47 39 | 7 -30 | 41 29 | 55 34
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=131x2 repeat | -46 86 | -61 12 | 28 -56 | -11 -25 | 53 12}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=1100 | -40 21 -43 44 19 | 38 28 35 50 -55 | -6 27 -37 -48 -46, U#1: S8 shape=4x32 pe_mask=1100 | 26 -28 | -17 -29 | -44 52}}
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pe_mask=1100 | -14 -7 -43 44 19 | 21 -1 35 50 -55 | -50 79 -37 -48 -46}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 54 20 16 56
         | 39 21 43 8
         | 37 36 58 23
         | 10 42 46 53
         | 47 31 4 19
        U#1: U8 valid=32x4 repeat
         | 20 50 45 54
         | 33 31 57 48
         | 3 27 21 23
         | 7 44 5 34
         | 38 9 47 14
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 valid=32x4 repeat
         | 74 70 61 110
         | 72 52 100 56
         | 40 63 79 46
         | 17 86 51 87
         | 85 40 51 33
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 | 48, U#1: S32 pe_mask=0100 | 15}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0100 | 63}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 | 13 | 18 | 11, U#1: U32 pe_mask=0010 | 15 | 13 | 53 | 23 | 48 | 15}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 | 28 | 31 | 64 | 23 | 48 | 15}}
  - name: past 8 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 shape=2x16 pe_mask=1110 | -1.5 1.75 3 1.5 -2 -1.5 | -0.5 1.25 2 1.75 0.5 1.25
        U#1: FP32 pe_mask=1110 valid=3x9 repeat
         | -1.75 2 -2 -0.75 -1.25 1.25 -0.5
         | -3 -0.75 -3 1.75 0.5 1.5 -0.75
         | 1.25 -1.5 -0.5 2.5 3.5 3 -3.5
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1110
         | -3.25 3.75 1 0.75 -3.25 -0.25 -0.5 -1.75 2
         | -3.5 0.5 -1 3.5 1 2.75 -0.75 -3 -0.75
         | 1.25 -1.5 -0.5 2.5 3.5 3 -3.5 1.25 -1.5
  - name: past 32 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=2x33 repeat
         | -2 -1.5 2 1.25 0.75 1.75 -3.5
         | 2.5 0.5 3 1.25 0.75 -2.5 -3
        U#1: FP32 pe_mask=1000 valid=2x33 repeat
         | 3.5 1.5 -1.75 -3 3.5 -0.75 0.5
         | -1.75 -0.5 -1.5 -3 -0.75 -1.25 2
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 valid=2x33 repeat | 1.5 0 0.25 -1.75 4.25 1 -3 | 0.75 0 1.5 -1.75 0 -3.75 -1}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x67 repeat | -50 55 -24 -54 -10 49 -30, U#1: S32 pe_mask=1000 valid=1x67 repeat | -16 -28 -23 -22 34 55 -12}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=1x67 repeat | -66 27 -47 -76 24 104 -42}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x131 repeat | 59 10 31 16 9 46 24, U#1: U32 pe_mask=0001 valid=1x131 repeat | 13 40 17 59 55 27 28}}
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=1x131 repeat | 72 50 48 75 64 73 52}}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1110 valid=19x2 repeat | 27 30 | 20 40 | 21 9 | 44 7 | 24 49
        U#1: U32 pe_mask=1110 valid=19x2 repeat | 54 12 | 13 45 | 22 10 | 5 20 | 30 7
    run: BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=19x2 repeat | 81 42 | 33 85 | 43 19 | 49 27 | 54 56}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=131x1 repeat | -22 | 36 | -7 | 23 | -39, U#1: S32 pe_mask=0010 valid=131x1 repeat | 28 | -46 | 23 | -31 | 29}}
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=131x1 repeat | 6 | -10 | 16 | -8 | -10}}
  - name: no padding, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=7x4 repeat
         | -0.5 -0.75 3 -3.5
         | -1.75 -1.5 1.25 -2
         | 1.25 1.75 1.5 -2
         | -1.25 2.5 -1.75 3
         | -2.5 3 -3.5 -3.5
        U#1: FP32 pe_mask=1100 valid=8x4 repeat
         | 0.75 1.75 -1.5 2.5
         | -3 1.5 -0.5 3
         | 0.5 -0.5 1.75 3.5
         | 1.25 -2.5 0.75 -3
         | 1.75 1.25 -1.25 -2
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1100
         | 0.25 1 1.5 -1
         | -4.75 0 0.75 1
         | 1.75 1.25 3.25 1.5
         | 0 0 -1 0
         | -0.75 4.25 -4.75 -5.5
         | 0.25 1 1.5 -1
         | -4.75 0 0.75 1
         | 0.5 -0.5 1.75 3.5
  - name: one row, in S16
    given: {tiles: {T#1: S16 | 49 41 -24 50 58, U#1: S16 | 33 9 42 59 29 47}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 82 50 18 109 87 47}}
  - name: one column, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0100 | -2 | 3 | -0.5, U#1: FP16 pe_mask=0100 | 3 | 2.5 | -1.5 | -0.5 | 1.75 | 3}}
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 | 1 | 5.5 | -2 | -0.5 | 1.75 | 3}}
  - name: past 16 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=2x19 repeat
         | -1.25 3.5 -0.5 -0.75 0.75 -1.5 -2
         | 3 -1.25 3.5 2.5 1.75 3 2.5
        U#1: BF16 pe_mask=1100 valid=2x19 repeat
         | -0.75 -2.5 -3 2.5 -2 -1.25 0.5
         | -2 3.5 -1.75 1.25 -0.5 -1.75 -1.5
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100 valid=2x19 repeat
         | -2 1 -3.5 1.75 -1.25 -2.75 -1.5
         | 1 2.25 1.75 3.75 1.25 1.25 1
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=2x33 repeat | 37 44 25 20 7 11 40 | 55 2 42 29 39 31 9
        U#1: U16 pe_mask=0010 valid=2x33 repeat | 47 37 6 4 44 24 23 | 34 8 12 49 57 56 16
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=2x33 repeat | 84 81 31 24 51 35 63 | 89 10 54 78 96 87 25}}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=2x131 repeat | 31 -18 5 -50 13 -27 -44 | -59 23 -43 6 -21 15 58
        U#1: S16 pe_mask=0100 valid=2x131 repeat | 56 -44 -21 -20 4 -41 -49 | 17 -28 34 -45 55 59 37
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=2x131 repeat | 87 -62 -16 -70 17 -68 -93 | -42 -5 -9 -39 34 74 95}}
  - name: past 16 rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=19x2 repeat | -2.5 1.75 | -3.5 2.5 | 3 1.25 | 2 -3 | 0.75 0.5
        U#1: BF16 pe_mask=0001 valid=19x2 repeat | -1.25 -1.75 | 2 1.5 | -3 2 | 0.75 3.5 | 1.5 -3
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=0001 valid=19x2 repeat | -3.75 0 | -1.5 4 | 0 3.25 | 2.75 0.5 | 2.25 -2.5}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 valid=131x2 repeat | 57 12 | 9 11 | 56 18 | 36 35 | 21 52, U#1: U16 valid=131x2 repeat | 35 47 | 57 56 | 7 52 | 2 42 | 22 26}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=131x2 repeat | 92 59 | 66 67 | 63 70 | 38 77 | 43 78}}
  - name: an odd shape in wide rows, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 shape=2x32 pe_mask=1000 | -0.75 -2 -0.5
        U#1: FP16 shape=4x32 pe_mask=1000
         | 1.5 -0.75 -1.75 -1.75 -3.5
         | -2 1.25 3 -0.75 -2.5
         | 0.5 1.25 -1.5 3 -0.5
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 shape=4x32 pe_mask=1000
         | 0.75 -2.75 -2.25 -1.75 -3.5
         | -2 1.25 3 -0.75 -2.5
         | 0.5 1.25 -1.5 3 -0.5
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -2 2.5 0.75 -1.25
         | 1.75 1.5 -1.25 1.25
         | -3 3.5 -0.5 3
         | 2 3.5 1.5 1.75
         | -2.5 -3 -2.5 0.5
        U#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -1.25 3.5 -0.5 -0.5
         | -3.5 1.75 -3.5 -0.5
         | -2 0.75 -1.5 2
         | -1.75 -1.5 2.5 3
         | 1.25 -1.5 -3 -1.75
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -3.25 6 0.25 -1.75
         | -1.75 3.25 -4.75 0.75
         | -5 4.25 -2 5
         | 0.25 2 4 4.75
         | -1.25 -4.5 -5.5 -1.25
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 25 33 10 2 52 59 28 | 53 5 37 4 15 46 43, U#1: U8 valid=2x1031 repeat | 15 14 45 27 46 56 57 | 25 52 48 33 8 43 13}}
    run: BSTART.SFU TPARTADD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 40 47 55 29 98 115 85 | 78 57 85 37 23 89 56}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 56 | 22 | 31 | 20 | 37, U#1: U16 valid=1031x1 repeat | 38 | 17 | 23 | 13 | 35}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 94 | 39 | 54 | 33 | 72}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.75 1.75 -1.75 3.5 1.25 0.5 3
         | -2 3.5 1.25 -1.5 1.5 -1.25 -2
         | -1.25 0.75 3 -1.75 -3.5 3.5 -3
         | 1.5 0.5 1.5 3 2.5 2.5 0.75
         | -2.5 -0.5 -1.75 -2 0.75 -2 -2.5
        U#1: FP16 valid=37x43 repeat
         | -2 -2 -0.5 -1.25 1.25 -2.5 -3
         | 0.5 -1.5 -1.75 -0.75 -1.75 2.5 3
         | -0.75 -2 -1.75 1.25 -3.5 -3 0.75
         | 0.5 -2 3 -3.5 -3.5 -3.5 0.5
         | 2.5 1.5 -1.75 1.5 1.25 -0.75 2.5
    run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -2.75 -0.25 -2.25 2.25 2.5 -2 0
         | -1.5 2 -0.5 -2.25 -0.25 1.25 1
         | -2 -1.25 1.25 -0.5 -7 0.5 -2.25
         | 2 -1.5 4.5 -0.5 -1 -1 1.25
         | 0 1 -3.5 -0.5 2 -2.75 0
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2.5 1.75 2.5 3.5 -0.75 -0.5 1.75
         | 1.25 -3 2 0.75 -3 -3 3.5
         | 0.75 1.75 2.5 1.5 -1.5 1.75 -1.25
         | 2.5 2 -0.75 -0.5 -2 -0.5 1.25
         | 1.5 2 -1.25 1.5 3 0.5 3.5
        U#1: FP32 valid=16x128 repeat
         | -1.25 -1.5 0.75 0.5 -0.75 3.5 -2
         | -2.5 -1.75 2.5 1.75 -3.5 -1.5 0.5
         | 1.25 -3 2.5 3 -3.5 -0.75 1.5
         | 1.75 -2.5 0.5 -1.25 -2 0.75 -3.5
         | -3 -3 -2 2 1.25 0.5 1.75
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -3.75 0.25 3.25 4 -1.5 3 -0.25
         | -1.25 -4.75 4.5 2.5 -6.5 -4.5 4
         | 2 -1.25 5 4.5 -5 1 0.25
         | 4.25 -0.5 -0.25 -1.75 -4 0.25 -2.25
         | -1.5 -1 -3.25 3.5 4.25 1 5.25
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | 36 48 -27 -21 -25 9 30
         | -41 54 -31 40 38 -26 47
         | -45 -53 -43 11 -56 50 -34
         | 8 -4 -5 -28 55 -29 7
         | 22 -10 -59 -24 51 16 58
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | -59 -52 -54 40 10 -37 -8
         | -51 -11 -27 -42 43 -5 15
         | -22 -49 9 -48 -32 -14 -56
         | -4 -12 28 -25 -57 -50 -23
         | 46 20 -47 13 24 34 -53
    run: BSTART.SFU TPARTADD, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | -23 -4 -81 19 -15 -28 22
         | -92 43 -58 -2 81 -31 62
         | -67 -102 -34 -37 -88 36 -90
         | 4 -16 23 -53 -2 -79 -16
         | 68 10 -106 -11 75 50 5
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 32 -42 29
        U#1: S16 | -6 24 58 | 52 -5 -41
      pes:
        1: {tiles: {T#1: S16 | -33 41 2, U#1: S16 | -10 -43 42 | 29 -23 -20}}
        2: {tiles: {T#1: S16 | 47 34 -8, U#1: S16 | 2 -13 -48 | -32 55 -18}}
        3: {tiles: {T#1: S16 | -8 26 -57, U#1: S16 | 31 4 15 | -23 54 -51}}
    expect:
      tiles:
        M#1: S16 | 26 -18 87 | 52 -5 -41
      pes:
        1: {tiles: {M#1: S16 | -43 -2 44 | 29 -23 -20}}
        2: {tiles: {M#1: S16 | 49 21 -56 | -32 55 -18}}
        3: {tiles: {M#1: S16 | 23 30 -42 | -23 54 -51}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -43 8 -4 | 2 -35 -53
        U#1: S16 shape=16x4 | -8
      pes:
        1: {tiles: {T#1: S16 | 35 57 31 | -14 46 -43, U#1: S16 shape=16x4 | -15}}
        2: {tiles: {T#1: S16 | -41 39 -58 | 37 -52 -25, U#1: S16 shape=16x4 | 33}}
        3: {tiles: {T#1: S16 | -55 -18 -15 | -34 -6 -32, U#1: S16 shape=16x4 | -27}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 20 57 31 | -14 46 -43}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 7 -28 -21 | 10 54 -50, T#2: S16 | 34 46 36 | 40 -20 -10}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 41 18 15 | 50 34 -60}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 34 46 36 | 40 -20 -10}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 7 -28 -21 | 10 54 -50, U#1: S16 | 34 46 36 | 40 -20 -10}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 14 -56 -42 | 20 108 -100}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 25, U#1: S16 | -37}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 28 -47 25 -51, U#1: S16 shape=16x4 | 32 15}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 60 -32 25 -51}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 shape=16x4 | 9 21, U#1: S16 | 23 -50 56 | 10 -30 -15}}
    run: BSTART.SFU TPARTADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  given: {tiles: {T#1: S16 | 23 -31 17 | -36 28 -19, U#1: S16 shape=16x4 | 46}}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 23 -31 17 | -36 28 -19, U#1: S16 shape=16x4 layout=ColumnMajor | 46}}
  - name: another BSTART
    run: *run8
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 0 0 1, U#1: U8 shape=32x4 | 18 | 55}}
    run: *run9
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 16 42 19 | 58 38 41, U#1: PRED shape=32x4 | 0 | 1}}
    run: *run9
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
    given: {tiles: {T#1: S16 | 23 -31 17 | -36 28 -19, U#1: S16 shape=16x4 | 46}}
    run: BSTART.SFU TPARTADD, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | -21 -45 54 | -13 2 -38, U#1: S16 shape=16x4 | -10 44 | -37 -16}}
  expect: {tiles: {M#1: S16 | -31 -1 54 | -50 -14 -38}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | -31 -1 54 | -50 -14 -38}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | -21 -45 54 | -13 2 -38}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=16x8 | -10 44 | -37 -16}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -21 -45 54 | -13 2 -38}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=32x4 | -10 44 | -37 -16}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -21 -45 54 | -13 2 -38, U#1: S16 shape=16x4 pad=1 | -10 44 | -37 -16}}
