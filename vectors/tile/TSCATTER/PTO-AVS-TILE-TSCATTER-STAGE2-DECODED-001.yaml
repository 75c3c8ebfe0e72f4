id: PTO-AVS-TILE-TSCATTER-STAGE2-DECODED-001
summary: "TSCATTER: index types, raw bits, index range"
instruction: TSCATTER
origin: avs fill, with the model's results
given: {tiles: {T#1: U8 | 7}}
run: BSTART.SFU TSCATTER, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: &run1 BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: S16 indices
    given: {tiles: {T#1: U8 | 28 30 | 2 45, U#1: S16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 30 | 2 0 | 28 45}}
  - name: U16 indices
    given: {tiles: {T#1: U8 | 7 3 | 24 38, U#1: U16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 3 | 24 0 | 7 38}}
  - name: S64 indices
    given: {tiles: {T#1: U8 | 25 26 | 12 21, U#1: S64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 26 | 12 0 | 25 21}}
  - name: U64 indices
    given: {tiles: {T#1: U8 | 39 48 | 24 41, U#1: U64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 48 | 24 0 | 39 41}}
- rule: Bits are copied exactly, even those that are no valid number
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0xa3d4f17d5f3ce23b 0x5c2b0e82a0c31dc4 0x70c31a5537fee6b3
         | 0x8f3ce5aac801194c 0x2b5b291150c47494 0xfff0000000000001
        U#1: S64 | 1 2 0 | 2 1 2
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pad=0
         | 0 0 0x70c31a5537fee6b3
         | 0xa3d4f17d5f3ce23b 0x2b5b291150c47494 0
         | 0x8f3ce5aac801194c 0x5c2b0e82a0c31dc4 0xfff0000000000001
  - name: any bits of FP32
    given:
      tiles:
        T#1: FP32
         | 0x43f673f5 0xbc098c0a 0xf61b15e0
         | 0x09e4ea1f 0xb34352e5 0xff800001
        U#1: S64 | 1 1 0 | 2 0 1
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pad=0
         | 0 0xb34352e5 0xf61b15e0
         | 0x43f673f5 0xbc098c0a 0xff800001
         | 0x09e4ea1f 0 0
  - name: any bits of TF32
    given:
      tiles:
        T#1: TF32
         | 0xf2281541 0x0dd7eabe 0xf58916cd
         | 0x0a76e932 0xb54590d9 0xff802000
        U#1: S64 | 2 2 1 | 1 1 0
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pad=0
         | 0 0 0xff802000
         | 0x0a76e932 0xb54590d9 0xf58916cd
         | 0xf2281541 0x0dd7eabe 0
  - name: any bits of HF32
    given:
      tiles:
        T#1: HF32
         | 0x17973d8b 0xe868c274 0x5ca614c9
         | 0xa359eb36 0xc616cb3a 0xff801000
        U#1: U16 | 1 1 1 | 2 2 0
    run: BSTART.SFU TSCATTER, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pad=0
         | 0 0 0xff801000
         | 0x17973d8b 0xe868c274 0x5ca614c9
         | 0xa359eb36 0xc616cb3a 0
  - name: any bits of FP16
    given: {tiles: {T#1: FP16 | 0x07c8 -34528 0.03592 | 0xd766 -2035 0xfc01, U#1: U32 | 2 0 2 | 1 1 0}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0 -34528 0xfc01 | 0xd766 -2035 0 | 0x07c8 0 0.03592}}
  - name: any bits of BF16
    given: {tiles: {T#1: BF16 | 0x08f3 0xf70c 0x1a78 | 0xe587 4.49e15 0xff81, U#1: S64 | 1 0 2 | 0 2 0}}
    run: BSTART.SFU TSCATTER, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0 | 0xe587 0xf70c 0xff81 | 0x08f3 0 0 | 0 4.49e15 0x1a78}}
  - name: any bits of HiF8
    given: {tiles: {T#1: HiF8 | -12 0x53 12 | 0xd3 768 -0.75, U#1: S32 | 2 0 0 | 1 2 2}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 0 0x53 12 | 0xd3 0 0 | -12 768 -0.75}}
  - name: any bits of E4M3
    given: {tiles: {T#1: E4M3 | 0.625 -6.5 44 | 0x9c -3.5 1.125, U#1: S16 | 0 2 1 | 2 0 2}}
    run: BSTART.SFU TSCATTER, E4M3; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=0 | 0.625 -3.5 0 | 0 0 44 | 0x9c -6.5 1.125}}
  - name: any bits of E5M2
    given: {tiles: {T#1: E5M2 | 0xaa 80 -0.0024 | 1536 -0.625 0xfd, U#1: U32 | 1 0 1 | 2 1 0}}
    run: BSTART.SFU TSCATTER, E5M2; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=0 | 0 80 0xfd | 0xaa -0.625 -0.0024 | 1536 0 0}}
  - name: any bits of E3M2
    given: {tiles: {T#1: E3M2 | 2.5 0xee 0xb1 | 0x4e 0.5 0xf7, U#1: S64 | 2 0 1 | 1 2 0}}
    run: BSTART.SFU TSCATTER, E3M2; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pad=0 | 0 0xee 0xf7 | 0x4e 0 0xb1 | 2.5 0.5 0}}
  - name: any bits of E2M3
    given: {tiles: {T#1: E2M3 | -1.5 0xd3 0xca | -3.25 0x7b 0x84, U#1: U32 | 1 0 2 | 2 1 0}}
    run: BSTART.SFU TSCATTER, E2M3; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 pad=0 | 0 0xd3 0x84 | -1.5 0x7b 0 | -3.25 0 0xca}}
  - name: any bits of E8M0
    given: {tiles: {T#1: E8M0 | 2e-18 1e18 1e-19 | 2e19 2e21 8e-22, U#1: U32 | 1 0 0 | 2 1 2}}
    run: BSTART.SFU TSCATTER, E8M0; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pad=6e-39 | 6e-39 1e18 1e-19 | 2e-18 2e21 6e-39 | 2e19 6e-39 8e-22}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0x7541418337ef8286 0x8abebe7cc8107d79 0x1dcab1a908773f18
         | 0xe2354e56f788c0e7 0x69e6e7a1d51f422b 0x9619185e2ae0bdd4
        U#1: S16 | 1 0 1 | 0 1 2
    run: BSTART.SFU TSCATTER, S64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pad=0
         | 0xe2354e56f788c0e7 0x8abebe7cc8107d79 0
         | 0x7541418337ef8286 0x69e6e7a1d51f422b 0x1dcab1a908773f18
         | 0 0 0x9619185e2ae0bdd4
  - name: any bits of S32
    given:
      tiles:
        T#1: S32
         | 0x7465d272 0x8b9a2d8d 0x0cc753b2
         | 0xf338ac4d 0x6f5f5896 0x90a0a769
        U#1: S64 | 1 2 0 | 0 1 1
    run: BSTART.SFU TSCATTER, S32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pad=0
         | 0xf338ac4d 0 0x0cc753b2
         | 0x7465d272 0x6f5f5896 0x90a0a769
         | 0 0x8b9a2d8d 0
  - name: any bits of S16
    given: {tiles: {T#1: S16 | -5269 5268 12012 | -12013 -7334 7333, U#1: U64 | 2 1 0 | 1 2 2}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 0 0 12012 | -12013 5268 0 | -5269 -7334 7333}}
  - name: any bits of S8
    given: {tiles: {T#1: S8 | -94 93 64 | -65 6 -7, U#1: S32 | 2 2 1 | 0 1 2}}
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=0 | -65 0 0 | 0 6 64 | -94 93 -7}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0xaa7c5f38540bd646 0x5583a0c7abf429b9 0x5859bcfe93547013
         | 0xa7a643016cab8fec 0x7b8db7ecb3ae1b6d 0x847248134c51e492
        U#1: U32 | 0 0 1 | 1 1 0
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64 pad=0
         | 0xaa7c5f38540bd646 0x5583a0c7abf429b9 0x847248134c51e492
         | 0xa7a643016cab8fec 0x7b8db7ecb3ae1b6d 0x5859bcfe93547013
         | 0 0 0
  - name: any bits of U32
    given:
      tiles:
        T#1: U32
         | 0x3bdac577 0xc4253a88 0xaee8cd18
         | 0x511732e7 0x5a2fcccf 0xa5d03330
        U#1: S64 | 2 2 0 | 0 1 2
    run: BSTART.SFU TSCATTER, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 pad=0
         | 0x511732e7 0 0xaee8cd18
         | 0 0x5a2fcccf 0
         | 0x3bdac577 0xc4253a88 0xa5d03330
  - name: any bits of U16
    given: {tiles: {T#1: U16 | 7900 57635 40742 | 24793 1085 64450, U#1: S16 | 2 2 2 | 1 0 1}}
    run: BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 0 1085 0 | 24793 0 64450 | 7900 57635 40742}}
  - name: any bits of U8
    given: {tiles: {T#1: U8 | 95 160 54 | 201 72 183, U#1: U32 | 2 2 2 | 0 1 1}}
    run: BSTART.SFU TSCATTER, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 201 0 0 | 0 72 183 | 95 160 54}}
- rule: An index, at its full width, is one of the valid rows
  breaks: index-in-range
  cases:
  - name: the first row past the valid ones, in S64
    given: {tiles: {T#1: U8 | 44 17 | 52 53, U#1: S64 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S64
    given: {tiles: {T#1: U8 | 54 6 | 26 4, U#1: S64 | 2 0 | 1 0x0000000100000001}}
    run: *run1
  - name: the first row past the valid ones, in S32
    given: {tiles: {T#1: U8 | 19 11 | 4 28, U#1: S32 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S32
    given: {tiles: {T#1: U8 | 54 48 | 47 20, U#1: S32 | 2 0 | 1 65537}}
    run: *run1
  - name: the first row past the valid ones, in S16
    given: {tiles: {T#1: U8 | 56 36 | 58 39, U#1: S16 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S16
    given: {tiles: {T#1: U8 | 26 29 | 7 20, U#1: S16 | 2 0 | 1 257}}
    run: *run1
  - name: the first row past the valid ones, in U64
    given: {tiles: {T#1: U8 | 45 4 | 58 26, U#1: U64 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U64
    given: {tiles: {T#1: U8 | 58 43 | 53 18, U#1: U64 | 2 0 | 1 0x0000000100000001}}
    run: *run1
  - name: the first row past the valid ones, in U32
    given: {tiles: {T#1: U8 | 13 37 | 23 5, U#1: U32 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U32
    given: {tiles: {T#1: U8 | 58 30 | 27 23, U#1: U32 | 2 0 | 1 65537}}
    run: *run1
  - name: the first row past the valid ones, in U16
    given: {tiles: {T#1: U8 | 55 22 | 4 33, U#1: U16 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U16
    given: {tiles: {T#1: U8 | 12 27 | 39 58, U#1: U16 | 2 0 | 1 257}}
    run: *run1
  - name: bit 0
    given: {tiles: {U#1: U64 | 1}}
  - name: bit 1
    given: {tiles: {U#1: U64 | 2}}
  - name: bit 2
    given: {tiles: {U#1: U64 | 4}}
  - name: bit 3
    given: {tiles: {U#1: U64 | 8}}
  - name: bit 4
    given: {tiles: {U#1: U64 | 16}}
  - name: bit 5
    given: {tiles: {U#1: U64 | 32}}
  - name: bit 6
    given: {tiles: {U#1: U64 | 64}}
  - name: bit 7
    given: {tiles: {U#1: U64 | 128}}
  - name: bit 8
    given: {tiles: {U#1: U64 | 256}}
  - name: bit 9
    given: {tiles: {U#1: U64 | 512}}
  - name: bit 10
    given: {tiles: {U#1: U64 | 1024}}
  - name: bit 11
    given: {tiles: {U#1: U64 | 2048}}
  - name: bit 12
    given: {tiles: {U#1: U64 | 4096}}
  - name: bit 13
    given: {tiles: {U#1: U64 | 8192}}
  - name: bit 14
    given: {tiles: {U#1: U64 | 16384}}
  - name: bit 15
    given: {tiles: {U#1: U64 | 32768}}
  - name: bit 16
    given: {tiles: {U#1: U64 | 65536}}
  - name: bit 17
    given: {tiles: {U#1: U64 | 131072}}
  - name: bit 18
    given: {tiles: {U#1: U64 | 262144}}
  - name: bit 19
    given: {tiles: {U#1: U64 | 524288}}
  - name: bit 20
    given: {tiles: {U#1: U64 | 1048576}}
  - name: bit 21
    given: {tiles: {U#1: U64 | 2097152}}
  - name: bit 22
    given: {tiles: {U#1: U64 | 4194304}}
  - name: bit 23
    given: {tiles: {U#1: U64 | 8388608}}
  - name: bit 24
    given: {tiles: {U#1: U64 | 0x0000000001000000}}
  - name: bit 25
    given: {tiles: {U#1: U64 | 0x0000000002000000}}
  - name: bit 26
    given: {tiles: {U#1: U64 | 0x0000000004000000}}
  - name: bit 27
    given: {tiles: {U#1: U64 | 0x0000000008000000}}
  - name: bit 28
    given: {tiles: {U#1: U64 | 0x0000000010000000}}
  - name: bit 29
    given: {tiles: {U#1: U64 | 0x0000000020000000}}
  - name: bit 30
    given: {tiles: {U#1: U64 | 0x0000000040000000}}
  - name: bit 31
    given: {tiles: {U#1: U64 | 0x0000000080000000}}
  - name: bit 32
    given: {tiles: {U#1: U64 | 0x0000000100000000}}
  - name: bit 33
    given: {tiles: {U#1: U64 | 0x0000000200000000}}
  - name: bit 34
    given: {tiles: {U#1: U64 | 0x0000000400000000}}
  - name: bit 35
    given: {tiles: {U#1: U64 | 0x0000000800000000}}
  - name: bit 36
    given: {tiles: {U#1: U64 | 0x0000001000000000}}
  - name: bit 37
    given: {tiles: {U#1: U64 | 0x0000002000000000}}
  - name: bit 38
    given: {tiles: {U#1: U64 | 0x0000004000000000}}
  - name: bit 39
    given: {tiles: {U#1: U64 | 0x0000008000000000}}
  - name: bit 40
    given: {tiles: {U#1: U64 | 0x0000010000000000}}
  - name: bit 41
    given: {tiles: {U#1: U64 | 0x0000020000000000}}
  - name: bit 42
    given: {tiles: {U#1: U64 | 0x0000040000000000}}
  - name: bit 43
    given: {tiles: {U#1: U64 | 0x0000080000000000}}
  - name: bit 44
    given: {tiles: {U#1: U64 | 0x0000100000000000}}
  - name: bit 45
    given: {tiles: {U#1: U64 | 0x0000200000000000}}
  - name: bit 46
    given: {tiles: {U#1: U64 | 0x0000400000000000}}
  - name: bit 47
    given: {tiles: {U#1: U64 | 0x0000800000000000}}
  - name: bit 48
    given: {tiles: {U#1: U64 | 0x0001000000000000}}
  - name: bit 49
    given: {tiles: {U#1: U64 | 0x0002000000000000}}
  - name: bit 50
    given: {tiles: {U#1: U64 | 0x0004000000000000}}
  - name: bit 51
    given: {tiles: {U#1: U64 | 0x0008000000000000}}
  - name: bit 52
    given: {tiles: {U#1: U64 | 0x0010000000000000}}
  - name: bit 53
    given: {tiles: {U#1: U64 | 0x0020000000000000}}
  - name: bit 54
    given: {tiles: {U#1: U64 | 0x0040000000000000}}
  - name: bit 55
    given: {tiles: {U#1: U64 | 0x0080000000000000}}
  - name: bit 56
    given: {tiles: {U#1: U64 | 0x0100000000000000}}
  - name: bit 57
    given: {tiles: {U#1: U64 | 0x0200000000000000}}
  - name: bit 58
    given: {tiles: {U#1: U64 | 0x0400000000000000}}
  - name: bit 59
    given: {tiles: {U#1: U64 | 0x0800000000000000}}
  - name: bit 60
    given: {tiles: {U#1: U64 | 0x1000000000000000}}
  - name: bit 61
    given: {tiles: {U#1: U64 | 0x2000000000000000}}
  - name: bit 62
    given: {tiles: {U#1: U64 | 0x4000000000000000}}
  - name: bit 63
    given: {tiles: {U#1: U64 | 0x8000000000000000}}
