id: PTO-AVS-TILE-TGATHER-STAGE2-DECODED-001
summary: "TGATHER: index types, raw bits, index range"
instruction: TGATHER
origin: avs fill, with the model's results
given: {tiles: {T#1: U8 | 20}}
run: BSTART.SFU TGATHER, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: &run1 BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: S16 indices
    given: {tiles: {T#1: U8 | 42 57 | 8 6 | 46 21, U#1: S16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 46 57 | 8 21}}
  - name: U16 indices
    given: {tiles: {T#1: U8 | 6 57 | 34 17 | 29 40, U#1: U16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 29 57 | 34 40}}
  - name: S64 indices
    given: {tiles: {T#1: U8 | 37 32 | 59 57 | 11 34, U#1: S64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 11 32 | 59 34}}
  - name: U64 indices
    given: {tiles: {T#1: U8 | 16 18 | 10 20 | 5 40, U#1: U64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 5 18 | 10 40}}
- rule: Bits are copied exactly, even those that are no valid number
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0x20092a9620c1594a 0xdff6d569df3ea6b5 0x3314d907a0129c67
         | 0xcceb26f85fed6398 0xbe84035910b5baf6 0x417bfca6ef4a4509
         | 0x527a0ae2717599ac 0xad85f51d8e8a6653 0xfff0000000000001
        U#1: S64 | 2 2 0 | 2 2 0
    run: BSTART.SFU TGATHER, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 (| 0x527a0ae2717599ac 0xad85f51d8e8a6653 0x3314d907a0129c67)*2}}
  - name: any bits of FP32
    given:
      tiles:
        T#1: FP32
         | 0x15c9d2d1 0xea362d2e 0xa25738fd
         | 0x5da8c702 0x08b3fc70 0xf74c038f
         | 0x1fabbdc9 0xe0544236 0xff800001
        U#1: U64 | 2 1 0 | 2 1 0
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 (| 0x1fabbdc9 0x08b3fc70 0xa25738fd)*2}}
  - name: any bits of TF32
    given:
      tiles:
        T#1: TF32
         | 0xef0574d8 0x10fa8b27 0x1b0862d0
         | 0xe4f79d2f 0x6cf21a0f 0x930de5f0
         | 0x0e047262 0xf1fb8d9d 0xff802000
        U#1: S64 | 2 1 1 | 0 2 1
    run: BSTART.SFU TGATHER, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32
         | 0x0e047262 0x6cf21a0f 0x930de5f0
         | 0xef0574d8 0xf1fb8d9d 0x930de5f0
  - name: any bits of HF32
    given:
      tiles:
        T#1: HF32
         | 0x6e1e8926 0x91e176d9 0xed126060
         | 0x12ed9f9f 0x4f396460 0xb0c69b9f
         | 0x5e77e720 0xa18818df 0xff801000
        U#1: S16 | 2 2 0 | 1 1 2
    run: BSTART.SFU TGATHER, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32
         | 0x5e77e720 0xa18818df 0xed126060
         | 0x12ed9f9f 0x4f396460 0xff801000
  - name: any bits of FP16
    given:
      tiles:
        T#1: FP16
         | 0.9634 -4.29 -5.465
         | 0.8164 758 0x9e13
         | 0x7da6 0x8259 0xfc01
        U#1: U16 | 2 2 2 | 1 2 1
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 0x7da6 0x8259 0xfc01 | 0.8164 0x8259 0x9e13}}
  - name: any bits of BF16
    given:
      tiles:
        T#1: BF16
         | 0xf54f 0x0ab0 3.15e16
         | 0xa51f 4.84e-5 -92160
         | 8.6e13 0xa963 0xff81
        U#1: U64 | 2 2 2 | 1 0 2
    run: BSTART.SFU TGATHER, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 8.6e13 0xa963 0xff81 | 0xa51f 0x0ab0 0xff81}}
  - name: any bits of HiF8
    given: {tiles: {T#1: HiF8 | 0x39 -48 -14 | 0x51 -4e-6 0.00012 | 0x71 -1.75 0x55, U#1: U32 | 2 0 1 | 0 1 0}}
    run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | 0x71 -48 0.00012 | 0x39 -4e-6 -14}}
  - name: any bits of E4M3
    given: {tiles: {T#1: E4M3 | 288 0x86 -176 | 0x0c 192 -0.021 | -26 0.15625 20, U#1: U16 | 2 0 1 | 0 0 2}}
    run: BSTART.SFU TGATHER, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | -26 0x86 -0.021 | 288 0x86 20}}
  - name: any bits of E5M2
    given: {tiles: {T#1: E5M2 | 0xa4 224 0 | 0xff 2 -1.75 | 0.007 -512 0xfd, U#1: S16 | 2 2 1 | 0 1 1}}
    run: BSTART.SFU TGATHER, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 0.007 -512 -1.75 | 0xa4 2 -1.75}}
  - name: any bits of E3M2
    given: {tiles: {T#1: E3M2 | 0.3125 0xfa 0x89 | 0x76 0x5e 0xa1 | 0x87 0x78 0x93, U#1: U64 | 2 2 1 | 2 2 2}}
    run: BSTART.SFU TGATHER, E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 0x87 0x78 0xa1 | 0x87 0x78 0x93}}
  - name: any bits of E2M3
    given: {tiles: {T#1: E2M3 | 0xe2 6.5 -1 | 0xd7 0x8f 0x70 | 0x9a 0x65 0xb9, U#1: S32 | 2 2 2 | 1 2 0}}
    run: BSTART.SFU TGATHER, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | 0x9a 0x65 0xb9 | 0xd7 0x65 -1}}
  - name: any bits of E8M0
    given: {tiles: {T#1: E8M0 | 5e-20 4e19 2e12 | 9e-13 5e-32 4e31 | 3e-8 7e7 1e27, U#1: S16 | 2 1 0 | 0 1 0}}
    run: BSTART.SFU TGATHER, E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 3e-8 5e-32 2e12 | 5e-20 5e-32 2e12}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0x1a14f642fbf301a3 0xe5eb09bd040cfe5c 0x2960b909eebc40bc
         | 0xd69f46f61143bf43 0xfb4f4d28b5408969 0x04b0b2d74abf7696
         | 0x2e509ccccb111041 0xd1af633334eeefbe 0x6a6b253bb010dc0a
        U#1: S16 | 2 2 1 | 1 2 1
    run: BSTART.SFU TGATHER, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 0x2e509ccccb111041 0xd1af633334eeefbe 0x04b0b2d74abf7696
         | 0xd69f46f61143bf43 0xd1af633334eeefbe 0x04b0b2d74abf7696
  - name: any bits of S32
    given:
      tiles:
        T#1: S32
         | 0x9585b07d 0x6a7a4f82 0x6272b25e
         | 0x9d8d4da1 0x2f070719 0xd0f8f8e6
         | 0x84b055c6 0x7b4faa39 0x3dc86d72
        U#1: S16 | 2 1 0 | 1 2 1
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x84b055c6 0x2f070719 0x6272b25e
         | 0x9d8d4da1 0x7b4faa39 0xd0f8f8e6
  - name: any bits of S16
    given: {tiles: {T#1: S16 | -20764 20763 -2244 | 2243 -13949 13948 | 4851 -4852 29811, U#1: U64 | 2 1 0 | 1 2 0}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 4851 -13949 -2244 | 2243 -4852 -2244}}
  - name: any bits of S8
    given: {tiles: {T#1: S8 | -89 88 -125 | 124 -24 23 | -93 92 80, U#1: S64 | 2 2 2 | 0 2 1}}
    run: BSTART.SFU TGATHER, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | -93 92 80 | -89 92 23}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0x3238ca803b18ab41 0xcdc7357fc4e754be 0x1f46a874ceb940a8
         | 0xe0b9578b3146bf57 0xc1c043170aa5e5c4 0x3e3fbce8f55a1a3b
         | 0x4826b4ba09c85572 0xb7d94b45f637aa8d 0x9239814dd36eb18c
        U#1: S64 | 2 0 2 | 0 2 0
    run: BSTART.SFU TGATHER, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x4826b4ba09c85572 0xcdc7357fc4e754be 0x9239814dd36eb18c
         | 0x3238ca803b18ab41 0xb7d94b45f637aa8d 0x1f46a874ceb940a8
  - name: any bits of U32
    given:
      tiles:
        T#1: U32
         | 0x3f4fceaf 0xc0b03150 0x5cb65730
         | 0xa349a8cf 0xdf340956 0x20cbf6a9
         | 0x24dc9ba0 0xdb23645f 0x076c0c13
        U#1: U16 | 2 1 1 | 2 1 1
    run: BSTART.SFU TGATHER, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 (| 0x24dc9ba0 0xdf340956 0x20cbf6a9)*2}}
  - name: any bits of U16
    given: {tiles: {T#1: U16 | 12468 53067 61109 | 4426 19730 45805 | 48677 16858 26690, U#1: S32 | 2 0 2 | 2 2 0}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 48677 53067 26690 | 48677 16858 61109}}
  - name: any bits of U8
    given: {tiles: {T#1: U8 | 97 158 167 | 88 128 127 | 73 182 64, U#1: S64 | 2 2 2 | 2 0 2}}
    run: BSTART.SFU TGATHER, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 73 182 64 | 73 158 64}}
- rule: An index, at its full width, is one of the valid rows
  breaks: index-in-range
  cases:
  - name: the first row past the valid ones, in S64
    given: {tiles: {T#1: U8 | 39 8 | 45 30 | 37 26, U#1: S64 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S64
    given: {tiles: {T#1: U8 | 36 57 | 43 2 | 27 47, U#1: S64 | 2 0 | 1 0x0000000100000001}}
    run: *run1
  - name: the first row past the valid ones, in S32
    given: {tiles: {T#1: U8 | 24 8 | 19 29 | 49 57, U#1: S32 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S32
    given: {tiles: {T#1: U8 | 59 3 | 25 41 | 56 16, U#1: S32 | 2 0 | 1 65537}}
    run: *run1
  - name: the first row past the valid ones, in S16
    given: {tiles: {T#1: U8 | 25 39 | 24 35 | 38 16, U#1: S16 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in S16
    given: {tiles: {T#1: U8 | 24 7 | 9 27 | 20 16, U#1: S16 | 2 0 | 1 257}}
    run: *run1
  - name: the first row past the valid ones, in U64
    given: {tiles: {T#1: U8 | 3 37 | 51 8 | 55 32, U#1: U64 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U64
    given: {tiles: {T#1: U8 | 25 28 | 12 26 | 53 13, U#1: U64 | 2 0 | 1 0x0000000100000001}}
    run: *run1
  - name: the first row past the valid ones, in U32
    given: {tiles: {T#1: U8 | 15 13 | 23 49 | 32 10, U#1: U32 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U32
    given: {tiles: {T#1: U8 | 26 59 | 4 31 | 40 57, U#1: U32 | 2 0 | 1 65537}}
    run: *run1
  - name: the first row past the valid ones, in U16
    given: {tiles: {T#1: U8 | 57 25 | 7 53 | 55 21, U#1: U16 | 2 0 | 1 3}}
    run: *run1
  - name: row 1 in the low half, in U16
    given: {tiles: {T#1: U8 | 19 15 | 9 8 | 49 33, U#1: U16 | 2 0 | 1 257}}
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
