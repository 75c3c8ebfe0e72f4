id: AVS-TILE-TMULS-RULES-001
summary: "TMULS: crowded core, floats, flags, scalar encodings, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TMULS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TMULS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x42d3e14f29f9ffcd
    tiles:
      T#1:
        dtype: S16
        rows: |
          -33 -21 -19
          3 18 -7
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            1683 1071 969
            -153 -918 357
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x43b42d1130ef0666, GLOBAL_PTR: 0xe9d021e5309f02de}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            1683 1071 969
            -153 -918 357
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc77446f018405953, ETEMP_ACR0: 0x4d61c0654228519e, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            1683 1071 969
            -153 -918 357
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            1683 1071 969
            -153 -918 357
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001
          0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf -0.25
          2 -2 0xffefffffffffffff 1 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff
  run: |
    BSTART.VEC TMULS, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1
    given:
      a0: 0xbff96875292dda1e
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x4222d7616f57f95e 0x433ad07e263edaa3 0xbcfa954c34275fcd 0xbd033062d9a93387 0xc318eb2dcc18dedb 0x42bfc9ad20d047f0 0x411b804fb3efdd84 0xbff196994c4d4210
            0x3d6c5aadd5a7eb85 0x402061c2e2dfeaf5 0x4145bb91b6b4a2ea 0xc0c82c13ef4e9186 0x3d18269a196b5f78 0xbef53beee91e4556 0x4061c6614eb3945a 0x3da289327e0b3bd5
            0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x4222d7616f57f95e 0x433ad07e263edaa3 0xbcfa954c34275fcd 0xbd033062d9a93387
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xc22deb8a2ec397f4 0xc3454a6a54ac3084 0x3d051b6a147c4247 0x3d0e78e179d4fef2 0x4323c913583b386a 0xc2c93d5316964f30 0xc125d603f8236887 0x3ffbee23362dfb83
            0xbd76836653e9f66e 0xc02a03b3ea4b1f48 0xc151417b021324f6 0x40d331575403204a 0xbd232cfe44e5fcd3 0x3f00dc232d0a0402 0xc06c3a03abdf002e 0xbdad6f62681ac025
            0xbff96875292dda20 0x3ff96875292dda23 -1e-323 -inf 0xc22deb8a2ec397f4 0xc3454a6a54ac3084 0x3d051b6a147c4247 0x3d0e78e179d4fef2
  - name: FP64 awkward scalar 1
    given: {a0: 0x3ff8000000000000}
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x3ff8000000000002 0xbff8000000000004 1e-323 inf 0x0018000000000000 2e-323 -0 nan
            0x4002000000000001 0x0017fffffffffffe inf 0 -1e-323 nan -inf -0.375
            3 -3 -inf 1.5 0x3ff8000000000002 0xbff8000000000004 1e-323 inf
  - name: FP64 awkward scalar 2
    given: {a0: 0xbfe0000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xbfe0000000000001 0x3fe0000000000003 -0 0xffdfffffffffffff 0x8008000000000000 -1e-323 0 nan
            0xbfe8000000000001 0x8008000000000000 -inf -0 0 nan inf 0.125
            -1 1 0x7fdfffffffffffff -0.5 0xbfe0000000000001 0x3fe0000000000003 -0 0xffdfffffffffffff
  - name: FP32 every bit, with scalar 1
    given:
      a0: 0xe18f07c93fe6ee37
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xb36417c2 0xc042b8d1 0x3d10a95e 0x35026a83 0x461960e8 0x4bdc5ca0 0xbd73d90c 0xbe52b67b
            0x39fabe2e 0xc4df1231 0x3e6b06a6 0xbff4f35c 0xc1739521 0xc25d7e83 0x36f5357e 0x3be87869
            0x3f800001 0xbf800003 1e-45 0x7f7fffff 0xb36417c2 0xc042b8d1 0x3d10a95e 0x35026a83
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0xb3cdc197 0xc0afa73d 0x3d827ec7 0x356b4a19 0x468a5bc9 0x4c46c845 0xbddbf7e9 0xbebe1405
            0x3a623030 0xc54939eb 0x3ed402ac 0xc05cf694 0xc1dbbaa5 0xc2c7cdc5 0x375d323c 0x3c51b480
            0x3fe6ee39 0xbfe6ee3c 3e-45 inf 0xb3cdc197 0xc0afa73d 0x3d827ec7 0x356b4a19
  - name: FP32 awkward scalar 1
    given:
      a0: 0xd23e4e153fc00000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
            0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25
            2 -2 0xff7fffff 1 0x3f800001 0xbf800003 1e-45 0x7f7fffff
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x3fc00002 0xbfc00004 3e-45 inf 0x00c00000 6e-45 -0 nan
            0x40100001 0x00bffffe inf 0 -3e-45 nan -inf -0.375
            3 -3 -inf 1.5 0x3fc00002 0xbfc00004 3e-45 inf
  - name: FP32 awkward scalar 3
    given:
      a0: 0x96edd80d3f800001
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
            0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25
            2 -2 0xff7fffff 1 0x3f800001 0xbf800003 1e-45 0x7f7fffff
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x3f800002 0xbf800004 1e-45 inf 0x00800001 4e-45 -0 nan
            0x3fc00003 0x00800000 inf 0 -1e-45 nan -inf 0xbe800001
            0x40000001 0xc0000001 -inf 0x3f800001 0x3f800002 0xbf800004 1e-45 inf
  - name: TF32 every bit, with scalar 1
    given:
      a0: 0x478fddbbbf886000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0xbcf2e000 0x39352000 8016 0xbcf32000 58.1875 0xbb5c6000 0x3c0b0000 18.45
            7392 110.75 15.086 -498.5 0xbc19a000 13.77 0x3a4ee000 0.01685
            1.001 -1.003 1e-41 0x7f7fe000 0xbcf2e000 0x39352000 8016 0xbcf32000
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0.0316 0xb9410000 -8544 0.03162 -62 0x3b6ac000 0xbc142000 0xc19d4000
            -7876 -118 -16.08 531 0.00999 -14.67 0xba5c6000 0xbc930000
            -1.066 1.068 -1e-41 -inf 0.0316 0xb9410000 -8544 0.03162
  - name: TF32 awkward scalar 1
    given:
      a0: 0xcb21c8d13fc00000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000
            1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25
            2 -2 0xff7fe000 1 1.001 -1.003 1e-41 0x7f7fe000
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1.502 -1.504 2e-41 inf 0x00c00000 5e-41 -0 nan
            2.252 0x00bfc000 inf 0 -2e-41 nan -inf -0.375
            3 -3 -inf 1.5 1.502 -1.504 2e-41 inf
  - name: TF32 awkward scalar 4
    given:
      a0: 0xd6e821f57f800000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000
            1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25
            2 -2 0xff7fe000 1 1.001 -1.003 1e-41 0x7f7fe000
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: TF32
          rows: |
            inf -inf inf*4 nan nan
            inf inf inf nan -inf nan -inf -inf
            inf -inf -inf inf inf -inf inf inf
  - name: HF32 every bit, with scalar 1
    given:
      a0: 0xc57b94953fcb8000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -695.75 -3.634 0xb8d4a000 0xbbafa000 0xbd56d000 -20.586 -535.25 0x3c42b000
            0xc47f9000 0.09537 2.757 0x3a766000 -3280 3175 -0.3815 -8304
            1.0005 -1.0015 6e-42 0x7f7ff000 -695.75 -3.634 0xb8d4a000 0xbbafa000
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            -1106 -5.777 0xb9290000 0xbc0ba000 0xbdaac000 -32.73 -851 0.01889
            -1625 0.1516 4.383 0x3ac3e000 -5214 5048 -0.6064 -13204
            1.591 -1.5923 1e-41 inf -1106 -5.777 0xb9290000 0xbc0ba000
  - name: HF32 awkward scalar 1
    given:
      a0: 0xaa9c49013fc00000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000
            1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25
            2 -2 0xff7ff000 1 1.0005 -1.0015 6e-42 0x7f7ff000
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1.501 -1.502 1e-41 inf 0x00c00000 2.3e-41 -0 nan
            2.251 0x00bfe000 inf 0 -1e-41 nan -inf -0.375
            3 -3 -inf 1.5 1.501 -1.502 1e-41 inf
  - name: HF32 awkward scalar 5
    given:
      a0: 0x9c0b2ca100001000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000
            1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25
            2 -2 0xff7ff000 1 1.0005 -1.0015 6e-42 0x7f7ff000
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            6e-42 -6e-42 0 0x3afff000 0 0 -0 nan
            1e-41 0 inf 0 -0 nan -inf -0
            1e-41 -1e-41 0xbafff000 6e-42 6e-42 -6e-42 0 0x3afff000
  - name: FP16 every bit, with scalar 1
    given:
      a0: 0xd8fd5c36b0e73ec3
      tiles:
        T#1:
          dtype: FP16
          rows: |
            620.5 -2.113 442.25 0x0d81 28.58 -3658 0x8ad4 0.02136
            3304 -6176 -0.4233 0.02956 0x9129 0x1e23 2484 3.21875
            1.001 -1.003 6e-8 65504 620.5 -2.113 442.25 0x0d81
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1049 -3.572 747.5 0x10a7 48.3125 -6184 0x8dc5 0.0361
            5584 -10440 -0.716 0.04996 0x945d 0.01013 4200 5.44
            1.692 -1.695 1e-7 inf 1049 -3.572 747.5 0x10a7
  - name: FP16 awkward scalar 1
    given:
      a0: 0x8f240dd803173e00
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01
            1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25
            2 -2 -65504 1 1.001 -1.003 6e-8 65504
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1.502 -1.504 1e-7 inf 0x0600 2.4e-7 -0 nan
            2.252 0x05fe inf 0 -1e-7 nan -inf -0.375
            3 -3 -inf 1.5 1.502 -1.504 1e-7 inf
  - name: FP16 awkward scalar 6
    given:
      a0: 0x5924f550d20b8000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01
            1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25
            2 -2 -65504 1 1.001 -1.003 6e-8 65504
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -0 0 -0*4 0 nan
            -0 -0 nan -0 0 nan nan 0
            -0 0 0 -0 -0 0 -0 -0
  - name: BF16 every bit, with scalar 1
    given:
      a0: 0xe6593e5f374d3fb2
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -656 23.875 704 0.01324 0.365 -548 0xbaca 40.5
            -376 0xc16b -0.0193 402 0.0574 44.25 0xc0fb -71.5
            1.01 -1.02 9e-41 3.39e38 -656 23.875 704 0.01324
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -912 33.25 980 0.0184 0x3f02 -764 0xbb0c 56.25
            -524 -20.375 -0.0269 560 0.0796 61.5 0xc12f -99.5
            1.4 0xbfb6 9e-41 inf -912 33.25 980 0.0184
  - name: BF16 awkward scalar 1
    given:
      a0: 0xd5d234db3ffb3fc0
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1
            1.51 0x007f inf 0 -9e-41 snan -inf -0.25
            2 -2 0xff7f 1 1.01 -1.02 9e-41 3.39e38
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0x3fc2 0xbfc4 2e-40 inf 0x00c0 4e-40 -0 nan
            0x4011 0x00be inf 0 -2e-40 nan -inf -0.375
            3 -3 -inf 1.5 0x3fc2 0xbfc4 2e-40 inf
  - name: BF16 awkward scalar 7
    given:
      a0: 0xc315cfc81ef33f00
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1
            1.51 0x007f inf 0 -9e-41 snan -inf -0.25
            2 -2 0xff7f 1 1.01 -1.02 9e-41 3.39e38
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0.504 -0.51 0 0x7eff 5.9e-39 2e-40 -0 nan
            0.754 5.9e-39 inf 0 -0 nan -inf -0.125
            1 -1 0xfeff 0.5 0.504 -0.51 0 0x7eff
  - name: E4M3 every bit, with scalar 1
    given:
      a0: 0xf93915396be47139
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x1d 0.34375 0x93 0.03125 -1.625 1.25 56 0x1f
            0x92 -6 0x0a 1.625 0.018 60 0x14 0xaf
            1.125 -1.375 0x01 448 0x1d 0.34375 0x93 0.03125
    run: |
      BSTART.VEC TMULS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0x1f 0.375 0x94 0x11 -1.875 1.375 64 0.125
            0x93 -7 0.021 1.875 0x0a 64 0x16 -0.5
            1.25 -1.5 0x01 nan 0x1f 0.375 0x94 0x11
  - name: E4M3 awkward scalar 1
    given:
      a0: 0xbd49478fcba0d33c
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 -1.375 0x01 448 0x08 0x03 -0 0xff
            1.625 0.014 0 0x81 nan -0.25 2 -2
            -448 1 1.125 -1.375 0x01 448 0x08 0x03
    run: |
      BSTART.VEC TMULS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            1.75 -2 0x02 nan 0x0c 0x04 -0 nan
            2.5 0x0a 0 0x82 nan -0.375 3 -3
            nan 1.5 1.75 -2 0x02 nan 0x0c 0x04
  - name: E4M3 awkward scalar 8
    given:
      a0: 0x682b35c9ca1a05ff
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 -1.375 0x01 448 0x08 0x03 -0 0xff
            1.625 0.014 0 0x81 nan -0.25 2 -2
            -448 1 1.125 -1.375 0x01 448 0x08 0x03
    run: |
      BSTART.VEC TMULS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            nan*8
            nan*8
            nan*8
  - name: E5M2 every bit, with scalar 1
    given:
      a0: 0x23ab7c6e667d89bf
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 -0.75 0.21875 -4 -32 -14 0x2a -2
            -1.25 -32 0x2a 0.1875 -0.625 -8 0.4375 2.5
            1.25 -1.75 2e-5 57344 1 -0.75 0.21875 -4
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -1.75 1.25 -0.375 7 56 24 0xad 3.5
            2 56 0xad -0.3125 1 14 -0.75 -4
            -2 3 -3e-5 -inf -1.75 1.25 -0.375 7
  - name: E5M2 awkward scalar 1
    given:
      a0: 0xecfd9e6af158cf3e
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff
            1.75 inf 0 -2e-5 snan -inf -0.25 2
            -2 -57344 1 1.25 -1.75 2e-5 57344 6e-5
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2 -2.5 3e-5 inf 9e-5 6e-5 -0 nan
            2.5 inf 0 -3e-5 nan -inf -0.375 3
            -3 -inf 1.5 2 -2.5 3e-5 inf 9e-5
  - name: E5M2 awkward scalar 2
    given:
      a0: 0x391d18c2620e69b8
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff
            1.75 inf 0 -2e-5 snan -inf -0.25 2
            -2 -57344 1 1.25 -1.75 2e-5 57344 6e-5
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -0.625 0.875 -0 -28672 -3e-5 -3e-5 0 nan
            -0.875 -inf -0 0 nan inf 0.125 -1
            1 28672 -0.5 -0.625 0.875 -0 -28672 -3e-5
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TMULS, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: nan 1.5, in HF32
    given:
      a0: 0x98bf484d3fc00000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7fc01000], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: snan 1.5, in FP32
    given:
      a0: 0xe5bbc2e33fc00000
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 nan, in FP16
    given:
      a0: 0x9cca1f4d0b0b7e01
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 snan, in BF16
    given:
      a0: 0xc786bd63b1e77f81
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: 0 0, in E5M2
    given:
      a0: 0x9a4ef9cd43942700
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0]}
  - name: 0 inf, in FP64
    given:
      a0: 0x7ff0000000000000
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0], pad: snan}
    run: |
      BSTART.VEC TMULS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: 1.5 1.5, in E5M2
    given:
      a0: 0xc0fd847d649e4d3e
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [2]}
  - name: 1.5 max, in HF32
    given:
      a0: 0xa14552017f7ff000
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [inf]}
  - name: 1.5 tiny, in FP32
    given:
      a0: 0xa091e80500000001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [3e-45]}
  - name: the greatest subnormal and over half, in TF32
    given:
      a0: 0xce3644031f8ce000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x20688000], pad: snan}
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0x00800000]}
  - name: an even subnormal exactly, in FP64
    given:
      a0: 0x9fdb88a404a95400
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0x9fdc000000000000], pad: snan}
    run: |
      BSTART.VEC TMULS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0x0000c0bc7c20a14c]}
  - name: zero and under half, in HF32
    given:
      a0: 0x58c6d9079cba3000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x9c840000], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0]}
  - name: even GRS 001, in FP32
    given:
      a0: 0x4d895791bf6ed744
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0xbf154e0f], pad: snan}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x3f0b4c1e]}
  - name: the greatest and under half, in FP16
    given:
      a0: 0x4511252b3bf7da67
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [-319.75], pad: snan}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: FP16, rows: [65504]}
  - name: the greatest and half, in BF16
    given:
      a0: 0xdfc978b307db5f92
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [0x5f60], pad: snan}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [inf]}
  - name: a signalling NaN in the last of 72
    given:
      a0: 0xd88d9c8ea6473f80
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 nan
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  expect: {fault: TileLegality}
  cases:
  - name: a TF32 scalar with a spare bit set
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 -0.5 -0.75
            2.5 -1.5 3.5
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a HF32 scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 1.5 2.5
            -3.5 -1.75 -2
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in TF32
    given: {a0: 0xc1487d8f40600000}
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in S32
    given:
      a0: 0x81153de100000037
      tiles:
        T#1:
          dtype: S32
          rows: |
            22 -38 -17
            -4 -47 _
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in TF32
    breaks: source-row-major
    given:
      a0: 0x93bb1a4b40600000
      tiles:
        T#1:
          dtype: TF32
          layout: ColumnMajor
          rows: |
            -0.75 -2.5 3
            -1.5 3.5 0.5
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given:
      a0: 0xbe8bf8cd00000020
      tiles:
        T#1:
          dtype: U32
          layout: NZ
          rows: |
            16 24 27
            52 57 43
    run: |
      BSTART.VEC TMULS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  run: |
    BSTART.VEC TMULS, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given:
      a0: 0xccbadae70cb98f2a
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -192 0x3b -1536
            -3e-5 0.125 1.75
    run: |
      BSTART.VEC TMULS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in HF32
    breaks: source-region
    given:
      a0: 0x4c35569bfa00000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.5 -2 2.5
            -3.5 -1.75 1.25
            -3.5 -1.75 1.25
  - name: the first source with another valid column, in E5M2
    breaks: source-region
    given:
      a0: 0x14cedf10b864dbbd
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 3.5 -3 -3
            1.5 -1.25 -0.75 -0.75
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in FP64
    breaks: source-region
    given:
      a0: 0x4008000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          pad: 5e-324
          rows: |
            1.5 -1.75
            -1.25 -3
    run: |
      BSTART.VEC TMULS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given:
      a0: 0x431be2f3c0200000
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            -0.5 -1.25 -2.5
            3 1.75 -2
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical rows, in S32
    breaks: destination-keeps-shape
    given:
      a0: 0x39169a49ffffffc6
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          rows: |
            41 -36 -48
            -7 -18 57
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of zero, in FP16
    breaks: dimensions-nonzero
    given:
      a0: 0xcabc04f932293800
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2.5 -0.5 -3.5
            -1.75 2 3
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in BF16
    breaks: source-region
    given:
      a0: 0xc48f1d4ca3e74040
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 0.75 -2
            -0.5 1.5 -3.5
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in U32
    breaks: source-region
    given:
      a0: 0xab3372890000000d
      tiles:
        T#1:
          dtype: U32
          rows: |
            31 40 39
            34 16 19
    run: |
      BSTART.VEC TMULS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given:
      a0: 36
      tiles:
        T#1:
          dtype: U64
          rows: |
            10 29 23
            2 30 40
    run: |
      BSTART.VEC TMULS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in U8
    breaks: source-region
    given:
      a0: 0xf4536f9c373ebf02
      tiles:
        T#1:
          dtype: U8
          rows: |
            49 39 3
            23 35 7
    run: |
      BSTART.VEC TMULS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in S16
    breaks: source-region
    given:
      a0: 0x548c4da6a4affffc
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 40 -33
            17 26 34
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in U16
    breaks: source-region
    given:
      a0: 0x92b25241f66f0002
      tiles:
        T#1:
          dtype: U16
          rows: |
            23 16 31
            57 3 41
    run: |
      BSTART.VEC TMULS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in S8
    breaks: source-columns
    given:
      a0: 0xccbadae70cb98f2a
      tiles:
        T#1:
          dtype: S8
          rows: |
            -50 59 -27
            -2 56 14
    run: |
      BSTART.VEC TMULS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      a0: 0x4c35569bfa00000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.5 -2 2.5
            -3.5 -1.75 0x3f000800
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given:
      a0: 0x2a144ec5c0400000
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 128]
          rows: |
            2.5 -1.75 0.5
            0.75 3.5 -1.25
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in S32
    breaks: lb0-given
    given:
      a0: 0x4a4e53adffffffe8
      tiles:
        T#1:
          dtype: S32
          rows: |
            52 9 -50
            -33 48 43
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in U16
    breaks: source-region
    given:
      a0: 0xe6e24b6e22590013
      tiles:
        T#1:
          dtype: U16
          rows: |
            3 28 18
            25 43 4
    run: |
      BSTART.VEC TMULS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.25 -3.5 -2.5], pad: 0x7fefffffffffffff}
  cases:
  - name: FP64 padded with Zero
    given: {a0: 0x3fe0000000000000}
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0.625 -1.75 -1.25], pad: 0}
  - name: FP64 padded with Max
    given: {a0: 0x3fe0000000000000}
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0.625 -1.75 -1.25], pad: 0x7fefffffffffffff}
  - name: FP64 padded with Min
    given: {a0: 0x3fe0000000000000}
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0.625 -1.75 -1.25], pad: 0xffefffffffffffff}
  - name: FP64 padded with Null
    given: {a0: 0x3fe0000000000000}
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0.625 -1.75 -1.25]}
  - name: E4M3 padded with Max
    given:
      a0: 0x6623b19f3896cdc4
      tiles:
        T#1: {dtype: E4M3, rows: [2 -1.75 -3], pad: 0}
    run: |
      BSTART.VEC TMULS, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [-6 5 9], pad: 448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      a0: 0xa58d12a843210007
      tiles:
        T#1: {dtype: U16, rows: [48 28 16], pad: 65535}
    run: |
      BSTART.VEC TMULS, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [336 196 112], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Max
    given:
      a0: 0x38dc95790b5107bd
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -0.75 -3.5], pad: 57344}
    run: |
      BSTART.VEC TMULS, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-1.5 1 4], pad: 57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      a0: 0x8cd4b8df4c75050c
      tiles:
        T#1: {dtype: U8, rows: [6 42 28], pad: 255}
    run: |
      BSTART.VEC TMULS, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [72 248 80], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      a0: 0xed9a181719314000
      tiles:
        T#1: {dtype: FP16, rows: [3 2 1.75], pad: 0}
    run: |
      BSTART.VEC TMULS, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [6 4 3.5], pad: 65504}
  - name: TF32 padded with Min
    given:
      a0: 0xc506b32940000000
      tiles:
        T#1: {dtype: TF32, rows: [2 -0.5 3], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TMULS, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [4 -1 6], pad: 0xff7fe000}
  - name: HF32 padded with Max
    given:
      a0: 0x88349bad40600000
      tiles:
        T#1: {dtype: HF32, rows: [1.5 -1.25 1.75], pad: 0x7f7ff000}
    run: |
      BSTART.VEC TMULS, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [5.25 -4.375 6.125], pad: 0x7f7ff000}
  - name: BF16 padded with Min
    given:
      a0: 0x2bfcaf350effbfc0
      tiles:
        T#1: {dtype: BF16, rows: [3.5 -2 -0.5], pad: 0}
    run: |
      BSTART.VEC TMULS, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-5.25 3 0.75], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      a0: 0xfdddf2f100000019
      tiles:
        T#1: {dtype: S32, rows: [6 -36 -51], pad: 0x7fffffff}
    run: |
      BSTART.VEC TMULS, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [150 -900 -1275], pad: 0x7fffffff}
  - name: U64 padded with Min
    given:
      a0: 59
      tiles:
        T#1: {dtype: U64, rows: [58 53 56], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TMULS, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [3422 3127 3304], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0xc88db3fbfed59eb
      tiles:
        T#1: {dtype: S8, rows: [36 -30 -55], pad: 127}
    run: |
      BSTART.VEC TMULS, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [12 118 -125], pad: 127}
  - name: S64 padded with Min
    given:
      a0: 23
      tiles:
        T#1: {dtype: S64, rows: [9 41 -8], pad: 0}
    run: |
      BSTART.VEC TMULS, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [207 943 -184], pad: 0x8000000000000000}
  - name: U32 padded with Max
    given:
      a0: 0xce04618f0000000a
      tiles:
        T#1: {dtype: U32, rows: [29 31 9], pad: 0xffffffff}
    run: |
      BSTART.VEC TMULS, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [290 310 90], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      a0: 0x752696cdbf400000
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 2 -1.5], pad: 0}
    run: |
      BSTART.VEC TMULS, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0.9375 -1.5 1.125], pad: 0xff7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Max
    given:
      a0: 0xe308927778b7003a
      tiles:
        T#1: {dtype: S16, rows: [-45 -51 7], pad: 0}
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-2610 -2958 406], pad: 32767}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x88cabbf8c659001a}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -30 -19 7
            -14 35 -8
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0xfa67b92642ed0030
      tiles:
        T#1:
          dtype: S16
          rows: |
            50 32 41
            19 29 33
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    a0: 0xfa67b92642ed0030
    tiles:
      T#1:
        dtype: S16
        rows: |
          50 32 41
          19 29 33
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            2400 1536 1968
            912 1392 1584
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x763be62aab3ffff3}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [169 702]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [169 702]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [169 702]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [169 702]}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [169 702]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [169 702]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-13 -54]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [169 702]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given:
      a0: 0x5f25326bfda9fff0
      tiles:
        T#1: {dtype: S16, rows: [53]}
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-848], pad: -32768}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP16
    given:
      a0: 0xbcf8946f8ced4300
      tiles:
        T#1: {dtype: FP16, pe_mask: 1100, rows: [-2 1.5 -2.5 -3.5 0.75 3]}
    run: |
      BSTART.VEC TMULS, FP16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1100, rows: [-7 5.25 -8.75 -12.25 2.625 10.5], pad: 65504}
  - name: past 16 columns, in BF16
    given:
      a0: 0xe3b3e6bb7a453f40
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            1.25 2.5 -2 1.5 0.75 -3.5 3
            -2.5 -0.5 -2 1.25 -3 3.5 0.5
    run: |
      BSTART.VEC TMULS, BF16
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            0.9375 1.875 -1.5 1.125 0.5625 -2.625 2.25
            -1.875 -0.375 -1.5 0.9375 -2.25 2.625 0.375
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U16
    given:
      a0: 0xda43180318730008
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            55 31 47 45 25 52 13
            46 18 5 39 36 4 42
    run: |
      BSTART.VEC TMULS, U16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            440 248 376 360 200 416 104
            368 144 40 312 288 32 336
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in BF16
    given:
      a0: 0xe0c68e3e4e9b4020
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -0.75 2 -2.5 -1.5 3 2 1.25
            2.5 -1.75 0.75 -1.25 0.5 0.5 -3.5
    run: |
      BSTART.VEC TMULS, BF16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 3.39e38
          rows: |
            -1.875 5 -6.25 -3.75 7.5 5 3.125
            6.25 -4.375 1.875 -3.125 1.25 1.25 -8.75
  - name: past 16 rows, in FP16
    given:
      a0: 0xc42e61099f413800
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -3.5 2
            -3.5 1.5
            -2 1.25
            1.25 0.5
            -1.75 -2.5
    run: |
      BSTART.VEC TMULS, FP16
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -1.75 1
            -1.75 0.75
            -1 0.625
            0.625 0.25
            -0.875 -1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U16
    given:
      a0: 0xe6b9f8de9ba3001e
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            55 39
            49 5
            17 38
            41 30
            44 51
    run: |
      BSTART.VEC TMULS, U16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            1650 1170
            1470 150
            510 1140
            1230 900
            1320 1530
  - name: no padding, in S16
    given:
      a0: 0x7f8163bcba73ffd2
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            25 -44 31 37
            -59 -13 -51 -20
            53 -12 42 36
            58 -47 45 -52
            -41 -14 46 -39
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            -1150 2024 -1426 -1702
            2714 598 2346 920
            -2438 552 -1932 -1656
            -2668 2162 -2070 2392
            1886 644 -2116 1794
  - name: one element, in S64
    given:
      a0: -4
      tiles:
        T#1: {dtype: S64, pe_mask: 1000, rows: [16]}
    run: |
      BSTART.VEC TMULS, S64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, pe_mask: 1000, rows: [-64], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in FP64
    given:
      a0: 0xbfe0000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          rows: |
            -1.5 2 2.5 1.75 -1.75 -0.75 0.75 -1.5 2
            -3.5 -2 3.5 -1.25 -1.5 -2 -3.5 -3.5 -2
            -2.5 -0.5 -3 3 -1.25 -1.75 1.5 -2.5 -0.5
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 16]
          pad: 0xffefffffffffffff
          rows: |
            0.75 -1 -1.25 -0.875 0.875 0.375 -0.375 0.75 -1
            1.75 1 -1.75 0.625 0.75 1 1.75 1.75 1
            1.25 0.25 1.5 -1.5 0.625 0.875 -0.75 1.25 0.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U64
    given:
      a0: 35
      tiles:
        T#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            27 9 28 17 48 53 58
            55 41 24 59 56 13 52
    run: |
      BSTART.VEC TMULS, U64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            945 315 980 595 1680 1855 2030
            1925 1435 840 2065 1960 455 1820
  - name: past 32 columns, in U64
    given:
      a0: 15
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            44 17 8 47 54 42 50
            9 40 21 48 7 52 23
    run: |
      BSTART.VEC TMULS, U64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            660 255 120 705 810 630 750
            135 600 315 720 105 780 345
  - name: past 128 columns, in S64
    given:
      a0: 23
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-27 19 53 -6 -42 -33 32]}
    run: |
      BSTART.VEC TMULS, S64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-621 437 1219 -138 -966 -759 736], pad: 0x8000000000000000}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in FP64
    given:
      a0: 0x400c000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            0.75 -1.75
            -3 -2.5
            -0.5 -1.75
            -1.5 -3.5
            -0.75 1.25
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            2.625 -6.125
            -10.5 -8.75
            -1.75 -6.125
            -5.25 -12.25
            -2.625 4.375
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in S64
    given:
      a0: 35
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            9
            29
            23
            -13
            51
    run: |
      BSTART.VEC TMULS, S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            315
            1015
            805
            -455
            1785
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP64
    given:
      a0: 0xc004000000000000
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -0.5 -2 -2.5 -2
            -0.5 -0.75 -3 2.5
            -1.25 1.5 3.5 3.5
            -1.75 1.5 -3 -1.75
    run: |
      BSTART.VEC TMULS, FP64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            1.25 5 6.25 5
            1.25 1.875 7.5 -6.25
            3.125 -3.75 -8.75 -8.75
            4.375 -3.75 7.5 4.375
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S8
    given:
      a0: 0xf7406175d24bfb3b
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0010
          rows: |
            30
            -21
            32
            34
            40
            30
    run: |
      BSTART.VEC TMULS, S8
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0010
          pad: -128
          rows: |
            -22
            41
            96
            -42
            56
            -22
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in E4M3
    given:
      a0: 0x4ae20d1c409f85be
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 1100
          rows: |
            -1.5 1.25 2.5 0.75 3 -2 -0.5 -1.5 1.25
            1.25 2 1.5 -0.75 0.5 -0.5 -2 1.25 2
            -1.75 3.5 -3.5 1.5 -3 0.75 -2.5 -1.75 3.5
    run: |
      BSTART.VEC TMULS, E4M3
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 1100
          pad: 0
          rows: |
            2.5 -2.25 -4.5 -1.25 -5 3.5 0.875 2.5 -2.25
            -2.25 -3.5 -2.5 1.25 -0.875 0.875 3.5 -2.25 -3.5
            3 -6 6 -2.5 5 -1.25 4.5 3 -6
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U8
    given:
      a0: 0xebdb9e29ce8a1528
      tiles:
        T#1:
          dtype: U8
          valid: [2, 33]
          repeat: true
          rows: |
            36 50 46 44 34 37 30
            54 53 42 23 57 3 48
    run: |
      BSTART.VEC TMULS, U8
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          valid: [2, 33]
          repeat: true
          pad: 255
          rows: |
            160 208 48 224 80 200 176
            112 72 144 152 232 120 128
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in E5M2
    given:
      a0: 0xd4dceef18cc27b41
      tiles:
        T#1: {dtype: E5M2, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0.75 -2.5 -3 -0.5 2 -3.5 1.25]}
    run: |
      BSTART.VEC TMULS, E5M2
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [2 -6 -8 -1.25 5 -8 3]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U8
    given:
      a0: 0xf5db4406b89b812a
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            53 21 4 51 52 20 55
            25 35 50 54 28 48 57
    run: |
      BSTART.VEC TMULS, U8
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            178 114 168 94 136 72 6
            26 190 52 220 152 224 90
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E4M3
    given:
      a0: 0xfdb1375dc39ae142
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            1.25 -2
            2.5 -3.5
            0.75 -2
            3 0.5
            3 0.5
    run: |
      BSTART.VEC TMULS, E4M3
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 448
          rows: |
            3 -5
            6 -9
            1.875 -5
            7.5 1.25
            7.5 1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S8
    given:
      a0: 0x8a20e1cff053471c
      tiles:
        T#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            39 -27 -7 38 18
            -15 57 13 46 -45
            -3 -9 -41 55 -56
    run: |
      BSTART.VEC TMULS, S8
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 0100
          pad: 0
          rows: |
            68 12 60 40 -8
            92 60 108 8 20
            -84 4 -124 4 -32
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in E5M2
    given:
      a0: 0x902f02c5412acf41
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            3.5 3.5 2.5 3
            -1.25 1.5 -1.75 -0.5
            -1.25 -3 2 -1.75
            0.5 1.5 -1.25 -3
            -2 -0.75 -1.5 2
    run: |
      BSTART.VEC TMULS, E5M2
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            8 8 6 8
            -3 4 -4 -1.25
            -3 -8 5 -4
            1.25 4 -3 -8
            -5 -2 -4 5
  - name: one row, in FP32
    given:
      a0: 0xd1537c4f3f000000
      tiles:
        T#1: {dtype: FP32, rows: [-1.25 1.75 -3 -3.5 0.5 -0.75]}
    run: |
      BSTART.VEC TMULS, FP32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.625 0.875 -1.5 -1.75 0.25 -0.375], pad: 0xff7fffff}
  - name: one column, in TF32
    given:
      a0: 0xb42fd48b3f400000
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            2.5
            -0.75
            -3
            1.25
            1.75
            2.5
    run: |
      BSTART.VEC TMULS, TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          pe_mask: 1000
          pad: 0x7f7fe000
          rows: |
            1.875
            -0.5625
            -2.25
            0.9375
            1.3125
            1.875
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S32
    given:
      a0: 0xc81d950100000004
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            10 6 49 -24 32 4 -46
            12 -20 42 34 29 7 -45
    run: |
      BSTART.VEC TMULS, S32
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0x80000000
          rows: |
            40 24 196 -96 128 16 -184
            48 -80 168 136 116 28 -180
  - name: past 64 columns, in U32
    given:
      a0: 0xfa61f85100000028
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [50 28 11 59 18 55 14]}
    run: |
      BSTART.VEC TMULS, U32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [2000 1120 440 2360 720 2200 560], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in HF32
    given:
      a0: 0x95be6ac740600000
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-3.5 -1.5 1.75 -1.25 -2.5 -0.5 2]}
    run: |
      BSTART.VEC TMULS, HF32
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-12.25 -5.25 6.125 -4.375 -8.75 -1.75 7], pad: 0}
  - name: past 128 rows, in HF32
    given:
      a0: 0xa8bdb09bf400000
      tiles:
        T#1:
          dtype: HF32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            -1.25
            3
            3.5
            0.5
            -2.5
    run: |
      BSTART.VEC TMULS, HF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            0.9375
            -2.25
            -2.625
            -0.375
            1.875
  - name: an odd shape in wide rows, in TF32
    given:
      a0: 0x2a6d5d9c0200000
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -1.25 2 -1.75 1.25 2.5
            -3 -1.5 -0.5 3.5 0.75
            2.5 0.5 -1.75 -3 -1.5
    run: |
      BSTART.VEC TMULS, TF32
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            3.125 -5 4.375 -3.125 -6.25
            7.5 3.75 1.25 -8.75 -1.875
            -6.25 -1.25 4.375 7.5 3.75
  - name: no padding, in FP32
    given:
      a0: 0x814a622b3fe00000
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            0.5 0.75 -1.75 3.5
            -1.25 -3 -0.5 1.25
            2 -2.5 -2.5 -1.5
            -3 0.75 2.5 -2
            -1.25 -1.5 3.5 0.75
            0.5 0.75 -1.75 3.5
            -1.25 -3 -0.5 1.25
            2 -2.5 -2.5 -1.5
    run: |
      BSTART.VEC TMULS, FP32
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            0.875 1.3125 -3.0625 6.125
            -2.1875 -5.25 -0.875 2.1875
            3.5 -4.375 -4.375 -2.625
            -5.25 1.3125 4.375 -3.5
            -2.1875 -2.625 6.125 1.3125
            0.875 1.3125 -3.0625 6.125
            -2.1875 -5.25 -0.875 2.1875
            3.5 -4.375 -4.375 -2.625
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xa83f00a9293cdd27
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            21 38 45 14 31 20 43
            46 7 32 33 59 13 41
    run: |
      BSTART.VEC TMULS, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            51 202 219 34 185 12 141
            2 17 224 7 253 251 63
  - name: a long column, in U16
    given:
      a0: 0x9830766132cf0020
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            37
            4
            38
            11
            20
    run: |
      BSTART.VEC TMULS, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            1184
            128
            1216
            352
            640
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      a0: 0x9c86a3fca4c14300
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            0.5 3.5 -2 1.5 2 2.5 1.5
            -2 3 0.75 0.5 3.5 2.5 -1.75
            -1.25 1.5 1.25 -1.75 2 1.5 -3.5
            2.5 0.5 -2.5 -1.25 -0.75 -0.75 -3.5
            -3 -3 -0.5 0.75 -3 1.25 -1.75
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.75 12.25 -7 5.25 7 8.75 5.25
            -7 10.5 2.625 1.75 12.25 8.75 -6.125
            -4.375 5.25 4.375 -6.125 7 5.25 -12.25
            8.75 1.75 -8.75 -4.375 -2.625 -2.625 -12.25
            -10.5 -10.5 -1.75 2.625 -10.5 4.375 -6.125
  - name: a whole block, in FP32
    given:
      a0: 0x3c51046dbf400000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1.5 -0.5 2.5 0.75 -0.5 1.75 3
            -3.5 0.5 -1.5 3.5 -2 -3 1.75
            -1.25 0.5 1.75 -3.5 -0.75 1.25 -3
            0.75 2.5 -1.5 -2.5 3.5 -2 -1.75
            -2.5 -2 -3 0.75 2 -1.5 1.25
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.125 0.375 -1.875 -0.5625 0.375 -1.3125 -2.25
            2.625 -0.375 1.125 -2.625 1.5 2.25 -1.3125
            0.9375 -0.375 -1.3125 2.625 0.5625 -0.9375 2.25
            -0.5625 -1.875 1.125 1.875 -2.625 1.5 1.3125
            1.875 1.5 2.25 -0.5625 -1.5 1.125 -0.9375
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x3dedb443ffffffe4
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            17 55 -9 41 -4 42 54
            -37 -40 15 45 -39 -6 -30
            28 5 23 12 -8 46 -51
            7 -48 53 -49 -43 35 58
            2 38 -22 47 -31 -25 -56
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            -476 -1540 252 -1148 112 -1176 -1512
            1036 1120 -420 -1260 1092 168 840
            -784 -140 -644 -336 224 -1288 1428
            -196 1344 -1484 1372 1204 -980 -1624
            -56 -1064 616 -1316 868 700 1568
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xefad2a07d7210031
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 29 56
            -9 -58 -8
      pes:
        1: {a0: 0xefad2a07d7210004, tiles: {T#1: {dtype: S16, rows: [29 -49 16, -42 -47 -44]}}}
        2: {a0: 0x6fad2a07d721ffd7, tiles: {T#1: {dtype: S16, rows: [-57 -16 -33, -44 5 31]}}}
        3: {a0: 0x6fad2a07d721ffec, tiles: {T#1: {dtype: S16, rows: [7 19 -49, 37 40 23]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            245 1421 2744
            -441 -2842 -392
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [116 -196 64, -168 -188 -176]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [2337 656 1353, 1804 -205 -1271]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-140 -380 980, -740 -800 -460]}}}
  - name: one PE among four
    given:
      a0: 0x5d497d9b6a05ffc9
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28 48 20
            13 52 43
      pes:
        1: {a0: 0x5d497d9b6a05fff7, tiles: {T#1: {dtype: S16, rows: [-20 -31 -57, 13 -10 -7]}}}
        2: {a0: 0x5d497d9b6a05ffe4, tiles: {T#1: {dtype: S16, rows: [43 -36 -11, -9 42 47]}}}
        3: {a0: 0xdd497d9b6a050011, tiles: {T#1: {dtype: S16, rows: [33 -45 -50, 7 -18 -47]}}}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            -1204 1008 308
            252 -1176 -1316
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x799234b683f3ffd4}
  run: |
    BSTART.VEC TMULS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -59 47
            27 34 9
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            -1980 2596 -2068
            -1188 -1496 -396
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      a0: 0x44efdf17b6d9ffc5
      tiles:
        T#1: {dtype: S16, rows: [53]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      a0: 0x63f5374e8e2fffe1
      tiles:
        T#1: {dtype: S16, rows: [-57 -11 -17 -21]}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [1767 341 527 651]}
  - name: no dimensions
    breaks: lb0-given
    given:
      a0: 0x5af57d0ae43bffd9
      tiles:
        T#1:
          dtype: S16
          rows: |
            -25 -48 46
            9 23 -56
    run: BSTART.VEC TMULS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [53]}
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -25 -48 46
            9 23 -56
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 0 0
            0 0 0
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: the first source of the other kind
    given:
      a0: 0xabaa96cc4737eb2e
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 1 0
            1 1 0
    run: |
      BSTART.VEC TMULS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xb29921ecdc3b002f
      tiles:
        T#1:
          dtype: S16
          rows: |
            13 -17 30
            -44 28 -39
    run: |
      BSTART.VEC TMULS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given:
      a0: 0xbc9381a0ab450038
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -38 33 -35
            -3 41 -39
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -2128 1848 -1960
            -168 2296 -2184
